package dev.sheaf;

import dev.sheaf.column.RecordBlock;
import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.bind.Binding;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.ipc.StreamReader;
import dev.sheaf.internal.load.Slices;
import dev.sheaf.memory.StructData;
import java.io.IOException;
import java.nio.channels.ReadableByteChannel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * One pass over an Arrow stream, as records or as batches, by one thread at a time. It holds only the record batch at
 * hand, and waits for no more of the stream than the next row or batch needs. Records and batches stay valid for as long
 * as they are held. The reader owns the channel, and closes it.
 *
 * @param <R> the record
 * @param <B> its batch
 */
public final class RecordReader<R, B> implements Iterable<R>, AutoCloseable {
    private static final String NAME = "the stream";

    private final RowMapping<R, B> mapping;
    private final ReadableByteChannel channel;
    private final StreamReader source;
    private final Binding binding;

    private @Nullable StructData unbound;
    private StructData chunk;
    private @Nullable RecordBlock<R> block;
    private long chunkStart;
    private int row;
    private boolean begun;
    private boolean ended;
    private @Nullable RuntimeException failure;

    private RecordReader(
            RowMapping<R, B> mapping, ReadableByteChannel channel, StreamReader source, ReadOptions options) {
        this.mapping = mapping;
        this.channel = channel;
        this.source = source;
        binding = Binding.plan(
                mapping.type(), source.start().schema(), NAME, options.values().roundFloats());
        chunk = mapping.type().empty();
    }

    static <R, B> RecordReader<R, B> open(RowMapping<R, B> mapping, ReadableByteChannel channel, ReadOptions options) {
        return infer(start -> mapping, channel, options);
    }

    /** A reader whose mapping follows from the stream's start. */
    static <R, B> RecordReader<R, B> infer(
            Function<Shard, RowMapping<R, B>> mapping, ReadableByteChannel channel, ReadOptions options) {
        try {
            StreamReader source =
                    new StreamReader(channel, NAME, options.values().scratch());
            return new RecordReader<>(mapping.apply(new Shard(NAME, source.start())), channel, source, options);
        } catch (RuntimeException e) {
            try {
                channel.close();
            } catch (IOException later) {
                e.addSuppressed(later);
            }
            throw e;
        }
    }

    /** The codec that reads and writes rows like these. */
    public Codec<R, B> codec() {
        return Codec.of(mapping);
    }

    /**
     * The pass, as records.
     *
     * @throws IllegalStateException if the pass has been begun already
     */
    @Override
    public Iterator<R> iterator() {
        return pass(this::nextRecord);
    }

    /** The pass, as a stream of records. */
    public Stream<R> stream() {
        return StreamSupport.stream(
                Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED | Spliterator.NONNULL), false);
    }

    /** The pass, in batches of this size whatever the sizes in the stream; the last may be smaller. */
    public Iterable<B> batches(int batchSize) {
        BatchSettings.atLeast(1, batchSize, "the batch size");
        return () -> pass(() -> nextBatch(batchSize));
    }

    private <T> Iterator<T> pass(Supplier<T> next) {
        if (begun) {
            throw new IllegalStateException("a stream is read once; to read the rows again, open them as a file");
        }
        begun = true;
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return hasRow();
            }

            @Override
            public T next() {
                if (!hasRow()) {
                    throw new NoSuchElementException();
                }
                return next.get();
            }
        };
    }

    private R nextRecord() {
        int index = row++;
        if (block == null || !block.hasNext()) {
            block = RecordBlock.from(mapping, chunk, index);
        }
        try {
            return block.next();
        } catch (BadValueException e) {
            throw e.at(NAME, chunkStart + index);
        }
    }

    private B nextBatch(int batchSize) {
        List<StructData> slices = new ArrayList<>(2);
        for (int left = batchSize; left > 0 && hasRow(); ) {
            int rows = Math.min(left, chunk.rows() - row);
            slices.add((StructData) chunk.slice(row, row + rows));
            row += rows;
            left -= rows;
        }
        return mapping.wrap(Slices.join(slices));
    }

    private boolean hasRow() {
        while (row == chunk.rows() && !ended) {
            // Going on after a failure would pass over rows, or take a broken stream for a whole one.
            if (failure != null) {
                throw failure;
            }
            chunkStart += row;
            row = 0;
            chunk = mapping.type().empty();
            try {
                StructData stored = nextStored();
                ended = stored == null;
                chunk = stored == null ? chunk : binding.bind(stored, chunkStart);
            } catch (RuntimeException e) {
                failure = e;
            }
        }
        return !ended;
    }

    /** As many of the stream's next rows as may be bound at once, or null at its end. */
    private @Nullable StructData nextStored() {
        StructData stored = unbound == null ? source.next(binding.selection()) : unbound;
        unbound = null;
        if (stored == null || stored.rows() <= binding.mostRows()) {
            return stored;
        }
        unbound = (StructData) stored.slice(binding.mostRows(), stored.rows());
        return (StructData) stored.slice(0, binding.mostRows());
    }

    /** Closes the channel. */
    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new StorageException(NAME, "cannot close the channel: " + Text.printable(e.toString()), e);
        }
    }
}
