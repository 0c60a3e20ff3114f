package dev.sheaf.internal.load;

import dev.sheaf.errors.StorageException;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.StructData;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a dataset keeps decoded data for random access: a little on the heap, the rest in mapped temporary files.
 * Safe in any thread.
 */
public final class Spill implements AutoCloseable {
    /** For all open datasets together. Each takes half of what the others left. */
    private static final long HEAP_BUDGET =
            Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 32);

    private static final Map<Spill, Long> HEAP_SHARES = new WeakHashMap<>();
    private static final int FIRST_SEGMENT = 16 << 20;
    private static final int LARGEST_SEGMENT = 1 << 30;
    private static final int ALIGNMENT = 64;
    private static final int SLACK = 4096;

    private final Path folder;
    private long heapLeft = -1;
    private int nextSegment = FIRST_SEGMENT;
    private @Nullable Segment segment;
    private volatile boolean closed;

    public Spill(Path folder) {
        this.folder = folder;
    }

    /** The same rows in buffers that may be kept for as long as the dataset is open. */
    StructData keep(StructData chunk) {
        long[] toMove = {0};
        chunk.relocate(buffer -> {
            toMove[0] += isMapped(buffer) ? 0 : buffer.limit();
            return buffer;
        });
        // Slices of one chunk share its lists' elements, and each would keep them all.
        StructData tight = toMove[0] > chunk.bytes() + SLACK ? (StructData) chunk.copy() : chunk;
        return tight.relocate(buffer -> isMapped(buffer) ? buffer : move(buffer));
    }

    /** Only a mapped input gives read-only direct buffers. */
    private static boolean isMapped(ByteBuffer buffer) {
        return buffer.isDirect() && buffer.isReadOnly();
    }

    private synchronized ByteBuffer move(ByteBuffer buffer) {
        checkOpen();
        int size = buffer.limit();
        if (heapLeft < 0) {
            heapLeft = takeHeapShare();
        }
        if (size <= heapLeft) {
            heapLeft -= size;
            // A slice would keep its whole array alive.
            boolean whole = buffer.hasArray() && buffer.arrayOffset() == 0 && buffer.array().length <= size + ALIGNMENT;
            return whole ? buffer : Bytes.allocate(size).put(0, buffer, 0, size);
        }
        try {
            if (segment == null || segment.room() < size) {
                endSegment();
                segment = Segment.create(folder, Math.max(size, nextSegment));
                nextSegment = (int) Math.min(4L * nextSegment, LARGEST_SEGMENT);
            }
            return segment.append(buffer);
        } catch (StorageException e) {
            endSegment();
            throw e;
        }
    }

    private long takeHeapShare() {
        synchronized (HEAP_SHARES) {
            long share = (HEAP_BUDGET
                            - HEAP_SHARES.values().stream()
                                    .mapToLong(Long::longValue)
                                    .sum())
                    / 2;
            HEAP_SHARES.put(this, share);
            return share;
        }
    }

    /** Throws {@link IllegalStateException} once closed. */
    void checkOpen() {
        if (closed) {
            throw View.closed();
        }
    }

    /** Buffers that were handed out stay valid. Their disk space is freed when the last is collected. */
    @Override
    public synchronized void close() {
        closed = true;
        endSegment();
        synchronized (HEAP_SHARES) {
            HEAP_SHARES.remove(this);
        }
    }

    private void endSegment() {
        if (segment != null) {
            segment.file.close();
            segment = null;
        }
    }

    /** One file, mapped once while it is still empty. */
    private record Segment(Scratch file, ByteBuffer mapped) {
        static Segment create(Path folder, int size) {
            Scratch file = new Scratch("random access to compressed or converted data", folder);
            try {
                return new Segment(file, file.mapAhead(size));
            } catch (RuntimeException e) {
                file.close();
                throw e;
            }
        }

        long room() {
            return mapped.limit() - file.size();
        }

        ByteBuffer append(ByteBuffer buffer) {
            ByteBuffer kept = Bytes.slice(mapped, (int) file.size(), buffer.limit());
            file.append(buffer);
            file.align(ALIGNMENT);
            return kept;
        }
    }
}
