package dev.sheaf.internal.output;

import dev.sheaf.internal.io.SpareBuffers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import org.jspecify.annotations.Nullable;

/**
 * Writes a new file in whole huge pages. Linux caches a file in the pieces that it was written in, and a reader that
 * maps huge pages has far fewer faults and misses in the page table. For one thread at a time.
 */
final class PagedChannel implements WritableByteChannel {
    private static final int PAGE = 2 << 20;
    private static final SpareBuffers PAGES = new SpareBuffers(PAGE);

    private final FileChannel file;

    /** The first page goes out as it comes, so that a small file needs no buffer. */
    private int firstPageLeft = PAGE;

    /** The start of a page that is not whole yet. */
    private @Nullable ByteBuffer held;

    PagedChannel(FileChannel file) {
        this.file = file;
    }

    @Override
    public int write(ByteBuffer bytes) throws IOException {
        int size = bytes.remaining();
        if (firstPageLeft > 0) {
            int count = Math.min(size, firstPageLeft);
            firstPageLeft -= count;
            send(take(bytes, count));
            return count;
        }
        if (held == null) {
            held = PAGES.take();
        }
        if (size >= held.remaining()) {
            int count = size - (size - held.remaining()) % PAGE;
            send(held.flip(), take(bytes, count));
            held.clear();
        }
        held.put(bytes);
        return size;
    }

    private static ByteBuffer take(ByteBuffer bytes, int count) {
        ByteBuffer start = bytes.slice(bytes.position(), count);
        bytes.position(bytes.position() + count);
        return start;
    }

    private void send(ByteBuffer... pieces) throws IOException {
        while (pieces[pieces.length - 1].hasRemaining()) {
            file.write(pieces);
        }
    }

    /** Writes the rest and forces the file to disk. Nothing is written afterwards. */
    void force() throws IOException {
        ByteBuffer rest = held;
        held = null;
        if (rest != null) {
            send(rest.flip());
            PAGES.give(rest);
        }
        file.force(true);
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    /** Drops what was not forced. */
    @Override
    public void close() throws IOException {
        file.close();
    }
}
