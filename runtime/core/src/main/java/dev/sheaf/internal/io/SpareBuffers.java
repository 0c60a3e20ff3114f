package dev.sheaf.internal.io;

import dev.sheaf.memory.Pool;
import java.nio.ByteBuffer;

/** Direct buffers of one least size, kept between users. Safe in any thread. */
public final class SpareBuffers {
    private final Pool<Integer, ByteBuffer> idle = new Pool<>();
    private final int leastSize;

    public SpareBuffers(int leastSize) {
        this.leastSize = leastSize;
    }

    /** A cleared buffer: one that was given, or else a fresh one of the least size. */
    public ByteBuffer take() {
        ByteBuffer spare = idle.take(leastSize);
        return spare == null ? ByteBuffer.allocateDirect(leastSize) : spare.clear();
    }

    /** Nothing may use the buffer afterwards. */
    public void give(ByteBuffer buffer) {
        idle.give(leastSize, buffer, buffer.capacity());
    }
}
