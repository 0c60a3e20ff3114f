package dev.sheaf.spi;

/** How written data is compressed. An immutable value, safe in any thread. */
public enum Compression {
    /** An Arrow file is then read where it is mapped, with no copy. */
    NONE,
    /** Quick to write and read. */
    LZ4,
    /** Zstandard: smaller and slower than LZ4. */
    ZSTD
}
