package dev.sheaf.bridge;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * An Arrow stream that is written only as it is read, in the reader's thread. With it, the bridge uses each side's own
 * reader and writer, with all their checks.
 */
abstract class PullChannel implements ReadableByteChannel {
    private final Queue<ByteBuffer> written = new ArrayDeque<>();
    private boolean ended;
    private boolean closed;

    /** Where {@link #writeMore} writes. */
    final WritableByteChannel out = new WritableByteChannel() {
        @Override
        public int write(ByteBuffer bytes) {
            int count = bytes.remaining();
            if (count > 0 && !closed) {
                written.add(ByteBuffer.allocate(count).put(0, bytes, bytes.position(), count));
            }
            bytes.position(bytes.limit());
            return count;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    };

    /** Writes the next messages, and returns whether any follow them. */
    abstract boolean writeMore() throws IOException;

    abstract void release() throws IOException;

    @Override
    public final int read(ByteBuffer into) throws IOException {
        if (closed) {
            throw new ClosedChannelException();
        }
        while (written.isEmpty() && !ended) {
            ended = !writeMore();
        }
        ByteBuffer next = written.peek();
        if (next == null) {
            return -1;
        }
        int count = Math.min(next.remaining(), into.remaining());
        into.put(next.slice(next.position(), count));
        if (!next.position(next.position() + count).hasRemaining()) {
            written.remove();
        }
        return count;
    }

    @Override
    public final boolean isOpen() {
        return !closed;
    }

    @Override
    public final void close() throws IOException {
        if (!closed) {
            closed = true;
            written.clear();
            release();
        }
    }
}
