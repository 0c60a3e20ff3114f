package dev.sheaf.internal.load;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.internal.bind.Binding;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Part;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** A part of a file as columns of the wanted type. Safe in any thread. */
final class BoundPart {
    /** Decoding a part takes tens of megabytes, so a small heap allows only a few at once, however many cores ask. */
    private static final Semaphore LOADS =
            new Semaphore((int) Math.max(1, Math.min(Runtime.getRuntime().maxMemory() / (120 << 20), 1024)));

    final String file;
    final Spill spill;

    private final Part part;
    private final Binding binding;

    /** Each chunk's first row in the file, and then the row after the last. */
    private final long[] starts;

    private volatile @Nullable Loaded loaded;

    BoundPart(Part part, Binding binding, String file, long firstRowInFile, Spill spill) {
        this.part = part;
        this.binding = binding;
        this.file = file;
        this.spill = spill;
        int[] rows = part.chunkRows();
        starts = new long[rows.length + 1];
        starts[0] = firstRowInFile;
        for (int i = 0; i < rows.length; i++) {
            starts[i + 1] = starts[i] + rows[i];
        }
    }

    int chunks() {
        return starts.length - 1;
    }

    /** A chunk's first row in the file; for the number of chunks, the row after the part. */
    long start(int chunk) {
        return starts[chunk];
    }

    /** A chunk that is kept. The first call decodes the whole part, unless it only looks at the start. */
    StructData load(int chunk) {
        Loaded known = loaded;
        return (known == null || chunk >= known.chunks.length ? loadUpTo(chunk == 0 ? 1 : chunks()) : known)
                .chunk(chunk);
    }

    private synchronized Loaded loadUpTo(int count) {
        Loaded known = loaded == null ? new Loaded(new StructData[0], Map.of()) : loaded;
        if (known.chunks.length >= count) {
            return known;
        }
        LOADS.acquireUninterruptibly();
        try {
            loaded = extend(known, count);
            return loaded;
        } finally {
            LOADS.release();
        }
    }

    private Loaded extend(Loaded known, int count) {
        StructData[] chunks = Arrays.copyOf(known.chunks, count);
        Map<Integer, BadValueException> faults = new HashMap<>(known.faults);
        Pass pass = new Pass();
        for (int i = known.chunks.length; i < count; i++) {
            try {
                chunks[i] = spill.keep(pass.chunk(i));
            } catch (BadValueException e) {
                // The other chunks stay readable, as they are in order.
                faults.put(i, e);
            }
        }
        return new Loaded(chunks, Map.copyOf(faults));
    }

    /** The part's first chunks. One that could not be bound has a fault in its place. */
    private record Loaded(StructData[] chunks, Map<Integer, BadValueException> faults) {
        StructData chunk(int index) {
            StructData chunk = chunks[index];
            if (chunk == null) {
                throw Objects.requireNonNull(faults.get(index));
            }
            return chunk;
        }
    }

    /** Decodes chunks for one thread and keeps none. It is quickest when asked in order. */
    final class Pass {
        private @Nullable Iterator<StructData> stored;
        private int next;

        StructData chunk(int index) {
            Loaded known = loaded;
            return known == null || index >= known.chunks.length
                    ? binding.bind(decode(index), starts[index])
                    : known.chunk(index);
        }

        private StructData decode(int index) {
            Iterator<StructData> chunks = stored;
            // A decoder that fails is not asked again.
            stored = null;
            if (chunks == null || index < next) {
                chunks = part.read(binding.selection());
                next = 0;
            }
            StructData chunk;
            do {
                chunk = chunks.next();
            } while (next++ < index);
            stored = next < chunks() ? chunks : null;
            return chunk;
        }
    }
}
