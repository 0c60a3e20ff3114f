package dev.sheaf;

import dev.sheaf.column.RowMapping;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.spi.Layout;
import java.io.Serializable;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Schema;

/**
 * All that Sheaf does with one record type. {@code RArrow.codec()} gives it, and the other modules take it. It holds no
 * data, and is immutable, serializable and safe in any thread.
 *
 * @param <R> the record
 * @param <B> its batch
 */
public final class Codec<R, B> implements Serializable {
    private static final long serialVersionUID = 1;

    private final RowMapping<R, B> mapping;

    private Codec(RowMapping<R, B> mapping) {
        this.mapping = mapping;
    }

    /** For generated code and Sheaf's own modules. */
    public static <R, B> Codec<R, B> of(RowMapping<R, B> mapping) {
        return new Codec<>(mapping);
    }

    /** For generated code and Sheaf's own modules. */
    public RowMapping<R, B> mapping() {
        return mapping;
    }

    /** Opens a file, or a folder of them. */
    public Dataset<R, B> open(Path path) {
        return open(path, ReadOptions.defaults());
    }

    /** Opens a file, or a folder of them. */
    public Dataset<R, B> open(Path path, ReadOptions options) {
        return open(List.of(path), options);
    }

    /** Opens files or folders, end to end. */
    public Dataset<R, B> open(List<Path> paths) {
        return open(paths, ReadOptions.defaults());
    }

    /** Opens files or folders, end to end. */
    public Dataset<R, B> open(List<Path> paths, ReadOptions options) {
        return Dataset.open(mapping, paths, options);
    }

    /** One pass over a stream. The reader closes the channel. */
    public RecordReader<R, B> reader(ReadableByteChannel channel) {
        return reader(channel, ReadOptions.defaults());
    }

    /** One pass over a stream. The reader closes the channel. */
    public RecordReader<R, B> reader(ReadableByteChannel channel, ReadOptions options) {
        return RecordReader.open(mapping, channel, options);
    }

    /** The records as one batch, which owns its heap memory. */
    public B stack(List<? extends R> records) {
        StructBuilder rows = mapping.type().empty().builder(false);
        rows.reserve(records.size());
        for (R record : records) {
            mapping.add(record, rows, rows.rows());
        }
        return mapping.wrap(rows.view(Lease.FOREVER));
    }

    /** A reusable stacker for up to {@code capacity} records at a time. */
    public Stacker<R, B> stacker(int capacity) {
        return new Stacker<>(mapping, capacity);
    }

    /** The Arrow schema of a file in the canonical layout. */
    public Schema schema() {
        return Storing.of(mapping.type(), Layout.CANONICAL, false).schema();
    }

    /** Writes a whole file, or nothing. Its extension picks the format. */
    public void write(Path path, Iterable<? extends R> records) {
        write(path, records, WriteOptions.defaults());
    }

    /** Writes a whole file or folder, or nothing. */
    public void write(Path path, Iterable<? extends R> records, WriteOptions options) {
        RecordWriter<R, B> writer = writer(path, options);
        try {
            for (R record : records) {
                writer.write(record);
            }
            writer.commit();
        } finally {
            writer.abort();
        }
    }

    /** A writer of a file, whose extension picks the format. */
    public RecordWriter<R, B> writer(Path path) {
        return writer(path, WriteOptions.defaults());
    }

    /** A writer of a file or folder. */
    public RecordWriter<R, B> writer(Path path, WriteOptions options) {
        return RecordWriter.open(mapping, path, options);
    }

    /** A writer of an Arrow stream. The caller closes the channel. */
    public RecordWriter<R, B> writer(WritableByteChannel channel) {
        return writer(channel, WriteOptions.defaults());
    }

    /** A writer of an Arrow stream, or of the format that the options name. The caller closes the channel. */
    public RecordWriter<R, B> writer(WritableByteChannel channel, WriteOptions options) {
        return RecordWriter.open(mapping, channel, options);
    }
}
