package dev.sheaf.internal.load;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.StructData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a dataset keeps decoded data for random access: a little on the heap, the rest in mapped temporary files. They
 * have no name from the moment they are open (on Windows, until the last handle goes), so no crash leaves one behind.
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

    /** The JDK writes a heap buffer through a direct one of the same size, which it then keeps. */
    private static final int WRITE_SIZE = 1 << 18;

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
        // An interrupt that is already pending would close the channel.
        boolean interrupted = Thread.interrupted();
        try {
            if (segment == null || segment.room() < size) {
                endSegment();
                segment = Segment.create(folder, Math.max(size, nextSegment));
                nextSegment = (int) Math.min(4L * nextSegment, LARGEST_SEGMENT);
            }
            return segment.append(buffer);
        } catch (IOException e) {
            endSegment();
            throw new StorageException(
                    folder.toString(),
                    "cannot keep decoded rows in this scratch folder (" + Text.printable(e.toString())
                            + "); random access to compressed or converted data needs room for it there. Free some"
                            + " space, name another folder with ReadOptions.scratchFolder, or read in order",
                    e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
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
        Segment ended = segment;
        segment = null;
        if (ended != null) {
            try {
                ended.channel.close();
            } catch (IOException ignored) {
                // The mapping needs no channel, and nothing here has to reach the disk.
            }
        }
    }

    /**
     * One file, mapped once while it is still empty. It is filled through the channel, where a full disk is an
     * exception; through the mapping it would be a signal.
     */
    private static final class Segment {
        private final FileChannel channel;
        private final ByteBuffer mapped;
        private long used;

        private Segment(FileChannel channel, ByteBuffer mapped) {
            this.channel = channel;
            this.mapped = mapped;
        }

        static Segment create(Path folder, int size) throws IOException {
            Path file = Files.createTempFile(folder, ".sheaf-", ".scratch");
            FileChannel channel = null;
            try {
                channel = FileChannel.open(file, READ, WRITE, DELETE_ON_CLOSE);
                return new Segment(channel, channel.map(FileChannel.MapMode.READ_ONLY, 0, size));
            } catch (IOException | RuntimeException e) {
                if (channel != null) {
                    channel.close();
                }
                Files.deleteIfExists(file);
                throw e;
            }
        }

        long room() {
            return mapped.limit() - used;
        }

        ByteBuffer append(ByteBuffer buffer) throws IOException {
            int size = buffer.limit();
            for (int done = 0; done < size; ) {
                done += channel.write(buffer.slice(done, Math.min(WRITE_SIZE, size - done)), used + done);
            }
            ByteBuffer kept = Bytes.slice(mapped, (int) used, size);
            used = (used + size + ALIGNMENT - 1) & -ALIGNMENT;
            return kept;
        }
    }
}
