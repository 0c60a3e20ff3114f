package dev.sheaf.internal.bind;

import dev.sheaf.errors.LimitException;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;

/** Bounds the columns that are far larger than what they were stored as: null tensors, and repeated strings. */
final class Room {
    private static final int MOST_PIECES = 4096;

    private Room() {}

    /** The bytes that a row takes even if it is null. */
    static long ofBlank(Data layout) {
        if (layout instanceof NullableData nullable) {
            return ofBlank(nullable.values());
        }
        if (layout instanceof StructData struct) {
            long bytes = 0;
            for (Data child : struct.children()) {
                bytes += ofBlank(child);
            }
            return bytes;
        }
        return layout instanceof FlatData flat ? flat.width() : 4;
    }

    /** How many rows of this size to bind at once. */
    static int rowsAtOnce(long rowBytes) {
        long fitting = 2L * Limits.CHUNK_BYTES / Math.max(1, rowBytes);
        return (int) Math.max(fitting, Limits.CHUNK_ROWS / MOST_PIECES);
    }

    static void check(long bytes, String what) {
        if (bytes > Limits.HEAP_BYTES) {
            throw new LimitException("one chunk's " + what + " may take " + Limits.HEAP_BYTES
                    + " bytes, a quarter of the heap, but these need " + bytes
                    + "; raise -Xmx, or write the file in smaller batches");
        }
    }

    /** Checks the size of a dictionary's strings once they are written out. A code of -1 takes none. */
    static void checkDecoded(Data dictionary, int[] codes) {
        if (NullableData.unwrap(dictionary) instanceof ListData entries && entries.child() instanceof FlatData flat) {
            long elements = 0;
            for (int code : codes) {
                elements += code < 0 ? 0 : entries.length(code);
            }
            check(elements * flat.width(), "repeated values");
        }
    }
}
