package dev.sheaf.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Direct buffers for pages, kept between uses because fresh ones are slow. Safe in any thread. */
final class BufferPool {
    private static final long MOST_BYTES =
            Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 8);
    private static final int MOST_BUFFERS = 512;
    private static final Deque<ByteBuffer> IDLE = new ArrayDeque<>();
    private static long idleBytes;

    private BufferPool() {}

    /** A little-endian buffer whose limit is the size. It holds whatever its last user left. */
    static ByteBuffer take(int size) {
        ByteBuffer buffer = findIdle(size);
        return (buffer == null ? allocate(size) : buffer).clear().limit(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The caller keeps no view of the buffer. One that is never given back is simply collected. */
    static synchronized void giveBack(ByteBuffer buffer) {
        if (buffer.capacity() > MOST_BYTES) {
            return;
        }
        IDLE.addFirst(buffer);
        idleBytes += buffer.capacity();
        while (idleBytes > MOST_BYTES || IDLE.size() > MOST_BUFFERS) {
            idleBytes -= IDLE.removeLast().capacity();
        }
    }

    private static synchronized @Nullable ByteBuffer findIdle(int size) {
        for (Iterator<ByteBuffer> idle = IDLE.iterator(); idle.hasNext(); ) {
            ByteBuffer buffer = idle.next();
            if (buffer.capacity() >= size && buffer.capacity() <= 2L * size + 4096) {
                idle.remove();
                idleBytes -= buffer.capacity();
                return buffer;
            }
        }
        return null;
    }

    private static ByteBuffer allocate(int size) {
        try {
            // The pages of a column differ a little in size.
            return ByteBuffer.allocateDirect(size + Math.min(size / 8 + 64, 1 << 20));
        } catch (OutOfMemoryError e) {
            throw Fault.limit("a page of " + size + " bytes does not fit in the direct memory that is left; raise -Xmx"
                    + " or -XX:MaxDirectMemorySize");
        }
    }
}
