package dev.sheaf;

import dev.sheaf.column.Column;
import dev.sheaf.column.RowMapping;
import dev.sheaf.column.Storage;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.internal.output.Target;
import dev.sheaf.internal.output.Targets;
import dev.sheaf.internal.output.Writing;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;

/**
 * Writes records and batches to a file, a folder or a channel. Nothing appears at a path before {@link #commit()}.
 *
 * <pre>{@code
 * try (var writer = DigitArrow.writer(path)) {
 *     for (Digit digit : digits) {
 *         writer.write(digit);
 *     }
 *     writer.commit();
 * }
 * }</pre>
 *
 * <p>A writer is for one thread at a time. It owns its buffers, and is done with a record or batch when the call
 * returns. A channel stays the caller's to close, and must be left alone until the writer has committed, aborted or
 * closed, since a thread of the writer's may still be writing to it.
 *
 * @param <R> the record
 * @param <B> its batch
 */
public final class RecordWriter<R, B> implements AutoCloseable {
    private final RowMapping<R, B> mapping;
    private final Writing writing;

    private RecordWriter(RowMapping<R, B> mapping, Target target, WriteOptions options) {
        this.mapping = mapping;
        this.writing = new Writing(mapping.type(), target, options.settings());
    }

    static <R, B> RecordWriter<R, B> open(RowMapping<R, B> mapping, Path path, WriteOptions options) {
        return new RecordWriter<>(mapping, Targets.open(mapping.type(), path, options.settings()), options);
    }

    static <R, B> RecordWriter<R, B> open(RowMapping<R, B> mapping, WritableByteChannel channel, WriteOptions options) {
        return new RecordWriter<>(mapping, Targets.open(mapping.type(), channel, options.settings()), options);
    }

    /**
     * Adds a row.
     *
     * @throws BadValueException if the row is refused. The writer is as it was, so the caller may go on.
     * @throws StorageException if the output failed. Nothing can be committed after that.
     */
    public void write(R record) {
        writing.write(mapping, record);
    }

    /**
     * Adds all rows of a batch, or none.
     *
     * @throws BadValueException if a row is refused. The writer is as it was, so the caller may go on.
     * @throws SchemaException if an untyped batch has other columns than the writer
     * @throws StorageException if the output failed. Nothing can be committed after that.
     */
    public void writeBatch(B batch) {
        StructType found = (StructType) Storage.typeOf((Column<?>) batch);
        if (!found.members().equals(mapping.type().members())) {
            throw new SchemaException("expected a batch of " + mapping.type() + ", found " + found
                    + "; give it the writer's columns, or use a writer of its own");
        }
        writing.write((StructData) Storage.dataOf((Column<?>) batch));
    }

    /** The rows accepted so far. */
    public long rows() {
        return writing.rows();
    }

    /** The size of the output: exact after the commit, and before it with rows still in memory at their size there. */
    public long bytes() {
        return writing.bytes();
    }

    /**
     * Completes the output. A file or folder is forced to disk and moved into place. A second call does nothing.
     *
     * @throws StorageException if that failed, and the target is as it was. Where only the move failed, the message
     *     names the hidden file that has the rows.
     */
    public void commit() {
        writing.commit();
    }

    /** Discards the rows quietly, and marks a channel's stream as cut off. After a commit it does nothing. */
    public void abort() {
        writing.abort();
    }

    /**
     * Does nothing after {@link #commit()} or {@link #abort()}.
     *
     * @throws StorageException with neither. The target is untouched, and the message names the hidden file beside it
     *     that has the rows so far. A channel gets those rows, and then the mark of a stream that was cut off.
     */
    @Override
    public void close() {
        writing.close();
    }
}
