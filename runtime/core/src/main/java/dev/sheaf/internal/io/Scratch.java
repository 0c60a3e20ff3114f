package dev.sheaf.internal.io;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/**
 * A temporary file that does not outlive the process. One thread appends to it. Reads are copies on the heap, so that
 * closing gives the disk back at once; the collector closes one that is dropped.
 */
public final class Scratch implements Input, AutoCloseable {
    private final String name;
    private final FileChannel file;
    private long size;

    /** The name is that of the input whose bytes it holds. */
    public Scratch(String name) {
        this.name = name;
        try {
            file = FileChannel.open(
                    Files.createTempFile("sheaf", ".tmp"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failed(name, e);
        }
    }

    /** Adds the buffer's remaining bytes. */
    public void append(ByteBuffer bytes) {
        try {
            while (bytes.hasRemaining()) {
                size += file.write(bytes, size);
            }
        } catch (IOException e) {
            throw failed(name, e);
        }
    }

    /** The bytes so far as a mapping, which outlives {@link #close}. */
    public Input map() {
        try {
            return new MappedInput(name, file);
        } catch (IOException e) {
            throw failed(name, e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public ByteBuffer read(long position, int length) {
        Ranges.check(this, position, length);
        ByteBuffer bytes = Bytes.allocate(length);
        try {
            for (int done = 0; done < length; done = bytes.position()) {
                if (file.read(bytes.limit(done + Math.min(length - done, Inlet.STEP)), position + done) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw failed(name, e);
        }
        return bytes.clear();
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw failed(name, e);
        }
    }

    private static StorageException failed(String name, IOException cause) {
        return new StorageException(
                name,
                "reading it needs a temporary file, which failed (" + Text.printable(cause.toString())
                        + "); point java.io.tmpdir at a folder with room",
                cause);
    }
}
