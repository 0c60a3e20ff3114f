package dev.sheaf.internal.io;

import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Bytes that are in memory already, from index 0 to the buffer's limit. */
public record BufferInput(String name, ByteBuffer bytes, Path scratchFolder) implements Input {
    @Override
    public long size() {
        return bytes.limit();
    }

    @Override
    public ByteBuffer read(long position, int length) {
        Ranges.check(this, position, length);
        return Bytes.slice(bytes, (int) position, length);
    }
}
