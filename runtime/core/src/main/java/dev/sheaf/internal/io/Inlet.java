package dev.sheaf.internal.io;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Path;

/** Reads a channel in pieces whose lengths are only claims: memory grows with what arrives. For one thread. */
public final class Inlet {
    /** The JDK reads into the heap through a direct buffer as large as the request, and keeps it. */
    static final int STEP = 1 << 20;

    private final ReadableByteChannel channel;
    private final String name;
    private final Path scratchFolder;

    /** The caller closes the channel. */
    public Inlet(ReadableByteChannel channel, String name, Path scratchFolder) {
        this.channel = channel;
        this.scratchFolder = scratchFolder;
        this.name = name;
    }

    /** The next bytes on the heap: as many as asked for, or fewer where the channel ends. */
    public ByteBuffer read(int length) {
        ByteBuffer bytes = Bytes.allocate(Math.min(length, Limits.CHUNK_BYTES));
        while (fill(bytes) && bytes.capacity() < length) {
            bytes = Bytes.allocate(Math.min(length, 8L * bytes.capacity())).put(bytes.flip());
        }
        return bytes.flip();
    }

    /** As {@link #read}, but a length that would crowd the heap goes to a {@link Scratch}, which the caller closes. */
    public Input readLarge(long length) {
        if (length <= Limits.HEAP_BYTES / 2) {
            return new BufferInput(name, read((int) length), scratchFolder);
        }
        return spool(length, Bytes.allocate(0));
    }

    /** The given bytes and then all that the channel still has. */
    public Input readRest(ByteBuffer head) {
        ByteBuffer start = Bytes.allocate(STEP).put(head);
        if (!fill(start)) {
            return new BufferInput(name, start.flip(), scratchFolder);
        }
        try (Scratch scratch = spool(Long.MAX_VALUE, start.flip())) {
            return scratch.map();
        }
    }

    private Scratch spool(long length, ByteBuffer start) {
        Scratch scratch = new Scratch(name, scratchFolder);
        try {
            scratch.append(start);
            ByteBuffer step = Bytes.allocate(STEP);
            for (boolean more = true; more && scratch.size() < length; scratch.append(step.flip())) {
                more = fill(step.clear().limit((int) Math.min(STEP, length - scratch.size())));
            }
            return scratch;
        } catch (RuntimeException e) {
            scratch.close();
            throw e;
        }
    }

    /** Whether the buffer was filled before the channel ended. */
    private boolean fill(ByteBuffer bytes) {
        int end = bytes.limit();
        try {
            while (bytes.position() < end) {
                int count = channel.read(bytes.limit(bytes.position() + Math.min(STEP, end - bytes.position())));
                if (count < 0) {
                    return false;
                }
                if (count == 0) {
                    Outlet.pause();
                }
            }
            return true;
        } catch (IOException e) {
            throw new StorageException(name, "reading failed: " + Text.printable(e.toString()), e);
        }
    }
}
