package dev.sheaf.spi;

import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The bytes of a file, at any position. Safe in any thread. */
public interface Input {
    /** The file's name, for messages. */
    String name();

    /** The number of bytes. */
    long size();

    /**
     * A range within the file, little-endian and indexed from 0. It stays valid for as long as it is held, and the
     * caller does not write to it.
     */
    ByteBuffer read(long position, int length);

    /** The folder for any temporary file that reading these bytes needs; unless it is overridden, {@code java.io.tmpdir}. */
    default Path scratchFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }
}
