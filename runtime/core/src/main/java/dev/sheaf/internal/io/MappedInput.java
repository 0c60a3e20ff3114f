package dev.sheaf.internal.io;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * A file mapped in windows below 2 GiB. They overlap, so that a range lies whole within one of them. No descriptor
 * stays open, and the collector unmaps a window once nothing holds a part of it.
 */
public final class MappedInput implements Input {
    private static final int STRIDE = Bytes.MAX - Limits.RANGE_BYTES;

    /** A process has only so many mappings, and a file within one page gains nothing from one. */
    private static final int PAGE = 4096;

    private final String name;
    private final Path scratchFolder;
    private final long size;
    private final ByteBuffer[] windows;

    MappedInput(String name, FileChannel file, Path scratchFolder) throws IOException {
        this.name = name;
        this.scratchFolder = scratchFolder;
        this.size = file.size();
        this.windows = new ByteBuffer[1 + (int) ((Math.max(0, size - Bytes.MAX) + STRIDE - 1) / STRIDE)];
        for (int i = 0; i < windows.length; i++) {
            long start = (long) i * STRIDE;
            windows[i] = file.map(FileChannel.MapMode.READ_ONLY, start, Math.min(Bytes.MAX, size - start));
        }
    }

    /** As {@link #open(Path, Path)}, with temporary files in {@code java.io.tmpdir}. */
    public static Input open(Path path) {
        return open(path, Scratch.defaultFolder());
    }

    /** Maps a file. Every failure is a {@link StorageException}. */
    public static Input open(Path path, Path scratchFolder) {
        String name = path.toString();
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                throw new StorageException(name, "expected a file, found a folder", null);
            }
            if (!attributes.isRegularFile()) {
                throw new StorageException(
                        name, "expected a file, found a pipe or a device; read it as a channel, with reader()", null);
            }
            if (attributes.size() <= PAGE) {
                return new BufferInput(name, ByteBuffer.wrap(Files.readAllBytes(path)), scratchFolder);
            }
            return map(name, path, scratchFolder);
        } catch (NoSuchFileException e) {
            throw new StorageException(name, "no such file", e);
        } catch (AccessDeniedException e) {
            throw new StorageException(name, "no permission to read the file", e);
        } catch (IOException e) {
            throw new StorageException(name, "cannot read the file: " + Text.printable(e.toString()), e);
        }
    }

    private static Input map(String name, Path path, Path scratchFolder) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            return new MappedInput(name, file, scratchFolder);
        } catch (UnsupportedOperationException cannotMap) {
            // As in a zip file system.
            try (ReadableByteChannel in = Files.newByteChannel(path)) {
                return new Inlet(in, name, scratchFolder).readRest(Bytes.allocate(0));
            }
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
    public Path scratchFolder() {
        return scratchFolder;
    }

    @Override
    public ByteBuffer read(long position, int length) {
        Ranges.check(this, position, length);
        int window = (int) Math.min(position / STRIDE, windows.length - 1);
        int at = (int) (position - (long) window * STRIDE);
        if (length > windows[window].limit() - at) {
            throw Limits.exceeded(name, "bytes read in one piece", length, Limits.RANGE_BYTES);
        }
        return Bytes.slice(windows[window], at, length);
    }
}
