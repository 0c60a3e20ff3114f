package dev.sheaf.internal.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A temporary file, for one thread at a time. It has no name from the moment it is open (on Windows, until the last
 * handle goes), so no crash leaves it behind. Reads are copies on the heap, so that closing gives the disk back at once;
 * the collector closes one that is dropped. Every failure is a {@link StorageException}.
 */
public final class Scratch implements Input, AutoCloseable {
    /** The JDK moves a heap buffer through a direct one of the same size, which it then keeps. */
    private static final int STEP = 1 << 18;

    private final String name;
    private final Path folder;
    private final FileChannel file;
    private long size;

    private interface Step<T> {
        T run() throws IOException;
    }

    /** The name says, for messages, whose bytes it holds. */
    public Scratch(String name, Path folder) {
        this.name = name;
        this.folder = folder;
        this.file = attempt(() -> create(folder));
    }

    /** Where temporary files go unless the options name a folder. */
    public static Path defaultFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    private static FileChannel create(Path folder) throws IOException {
        Path path = Files.createTempFile(folder, ".sheaf-", ".scratch");
        try {
            return FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(path);
            throw e;
        }
    }

    /** Adds the bytes from index 0 to the limit. Through a mapping, a full disk would be a signal and no exception. */
    public void append(ByteBuffer bytes) {
        for (int done = 0; done < bytes.limit(); ) {
            ByteBuffer piece = bytes.slice(done, Math.min(STEP, bytes.limit() - done));
            int count = attempt(() -> file.write(piece, size));
            done += count;
            size += count;
        }
    }

    /** Passes over bytes, so that the next to be added start at a multiple of a power of two. */
    public void align(int multiple) {
        size = (size + multiple - 1) & -multiple;
    }

    /** The bytes so far as a mapping, which outlives {@link #close}. */
    public Input map() {
        return attempt(() -> new MappedInput(name, file, folder));
    }

    /** One mapping for the bytes that are yet to be added, which outlives {@link #close}. */
    public ByteBuffer mapAhead(int length) {
        return attempt(() -> file.map(FileChannel.MapMode.READ_ONLY, size, length));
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
    public Path scratchFolder() {
        return folder;
    }

    @Override
    public ByteBuffer read(long position, int length) {
        Ranges.check(this, position, length);
        ByteBuffer bytes = Bytes.allocate(length);
        return attempt(() -> {
            for (int done = 0; done < length; done = bytes.position()) {
                if (file.read(bytes.limit(done + Math.min(length - done, STEP)), position + done) < 0) {
                    throw new EOFException();
                }
            }
            return bytes.clear();
        });
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException ignored) {
            // A mapping needs no channel, and nothing here has to reach the disk.
        }
    }

    private <T> T attempt(Step<T> step) {
        // An interrupt that is already pending would close the channel.
        boolean interrupted = Thread.interrupted();
        try {
            return step.run();
        } catch (IOException e) {
            throw new StorageException(
                    name,
                    "it needs a temporary file in " + Text.printable(folder.toString()) + ", which failed ("
                            + Text.printable(e.toString())
                            + "); free some space there, or name another folder with ReadOptions.scratchFolder",
                    e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
