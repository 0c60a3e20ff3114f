package dev.sheaf.internal.io;

import dev.sheaf.memory.Bytes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.GatheringByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Writes many buffers with few system calls. Large direct ones go out from where they are; the rest are joined in one
 * reused direct buffer. For one thread.
 */
public final class Outlet {
    private static final int WORTH_OWN_SLOT = 4096;
    private static final int SMALLEST_STAGE = 8192;
    private static final ByteBuffer ZEROS = Bytes.allocate(64);

    /** A fresh direct buffer costs more than the rest of a small file. */
    private static final SpareBuffers STAGES = new SpareBuffers(SMALLEST_STAGE);

    private final WritableByteChannel channel;
    private final List<ByteBuffer> pending = new ArrayList<>();
    private ByteBuffer stage = STAGES.take();

    /** Where the part of the stage starts that is not pending yet. */
    private int mark;

    private long position;
    private long sent;

    /** The caller closes the channel. */
    public Outlet(WritableByteChannel channel) {
        this.channel = channel;
    }

    /** The number of bytes added. */
    public long position() {
        return position;
    }

    /** The number of bytes that the channel took. */
    public long sent() {
        return sent;
    }

    /** Adds the bytes from index 0 to the limit, which must not change before {@link #flush}. */
    public void add(ByteBuffer bytes) throws IOException {
        int size = bytes.limit();
        position += size;
        if (bytes.isDirect() && size >= WORTH_OWN_SLOT) {
            queueStage();
            pending.add(bytes.slice(0, size));
            return;
        }
        for (int done = 0; done < size; ) {
            if (!stage.hasRemaining()) {
                flush();
                if (stage.capacity() < Inlet.STEP) {
                    stage = ByteBuffer.allocateDirect((int) Math.min(Inlet.STEP, 4L * stage.capacity() + size));
                }
            }
            int count = Math.min(size - done, stage.remaining());
            stage.put(stage.position(), bytes, done, count).position(stage.position() + count);
            done += count;
        }
    }

    /** Adds fewer than 64 zeros, up to a position. */
    public void padTo(long target) throws IOException {
        if (target > position) {
            add(ZEROS.slice(0, (int) (target - position)));
        }
    }

    /** Writes all that was added. After a failure, the part that was not written is dropped. */
    public void flush() throws IOException {
        queueStage();
        ByteBuffer[] buffers = pending.toArray(new ByteBuffer[0]);
        pending.clear();
        stage.clear();
        mark = 0;
        for (int first = 0; first < buffers.length; ) {
            long count = channel instanceof GatheringByteChannel gathering
                    ? gathering.write(buffers, first, buffers.length - first)
                    : channel.write(buffers[first]);
            sent += count;
            if (count == 0) {
                pause();
            }
            while (first < buffers.length && !buffers[first].hasRemaining()) {
                first++;
            }
        }
    }

    /** Flushes, and lets a later outlet have the stage. */
    public void finish() throws IOException {
        flush();
        STAGES.give(stage);
        stage = Bytes.allocate(0);
    }

    private void queueStage() {
        if (stage.position() > mark) {
            pending.add(stage.slice(mark, stage.position() - mark));
            mark = stage.position();
        }
    }

    /** Waits a moment for a channel that does not block. */
    static void pause() throws InterruptedIOException {
        LockSupport.parkNanos(100_000);
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted while waiting for the channel");
        }
    }
}
