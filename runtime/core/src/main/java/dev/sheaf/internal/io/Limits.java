package dev.sheaf.internal.io;

import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;

/** What a file may ask of a reader. The page docs/limits.md explains each. */
public final class Limits {
    /** Levels of nesting in a schema. */
    public static final int DEPTH = 64;

    /** Fields in a schema, at all levels. */
    public static final int FIELDS = 100_000;

    /** One message's metadata, and all the names and metadata of a schema. */
    public static final int METADATA_BYTES = 32 << 20;

    /** Buffers in one record batch. */
    public static final int BUFFERS = 500_000;

    /** Chunks in one file. */
    public static final int CHUNKS = 1 << 22;

    /** Rows in a file none of whose columns takes any room. */
    public static final int EMPTY_ROWS = 1 << 24;

    /** The size that larger batches are cut down to. */
    public static final int CHUNK_BYTES = 16 << 20;

    /** The rows that longer batches are cut down to. */
    public static final int CHUNK_ROWS = 1 << 16;

    /** The longest range of a file that is sure to lie within one mapping. */
    public static final int RANGE_BYTES = Bytes.MAX - (1 << 29);

    /** What decoding one chunk may allocate: a quarter of the heap. */
    public static final int HEAP_BYTES =
            (int) Math.min(RANGE_BYTES, Runtime.getRuntime().maxMemory() / 4);

    /** What one record batch may decompress to a temporary file, where it cannot be read front to back. */
    public static final long SCRATCH_BYTES = 16L << 30;

    private Limits() {}

    /** The refusal of a file that has more of something than a limit allows. */
    public static LimitException exceeded(String file, String what, long found, long limit) {
        return new LimitException(
                Text.printable(file) + ": the limit on " + what + " is " + limit + ", but found " + found);
    }
}
