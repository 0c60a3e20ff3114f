package dev.sheaf.spi;

/** How written data is compressed. An immutable value, safe in any thread. */
public enum Compression {
    NONE,
    LZ4,
    ZSTD
}
