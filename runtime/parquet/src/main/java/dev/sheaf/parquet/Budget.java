package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;

/** The memory that one reader may hold. Sizes that a file claims are charged here before they are allocated. */
final class Budget {
    private static final long MOST = Runtime.getRuntime().maxMemory() / 2;

    private final String what;
    private long held;
    private long kept;

    /** The text says what the memory is for, such as "the footer". */
    Budget(String what) {
        this.what = what;
    }

    /** Refuses a size that could not be charged. */
    void check(long bytes) {
        if (bytes > Bytes.MAX) {
            throw Fault.limit(what + " would take " + bytes + " bytes in one buffer, and the limit is 2 GiB");
        }
        if (bytes > MOST - held) {
            throw Fault.limit(what + " would take " + (held + bytes) + " bytes, and the limit is half of the heap ("
                    + MOST + " bytes); if the file is sound, raise -Xmx");
        }
    }

    void charge(long bytes) {
        check(bytes);
        held += bytes;
    }

    void refund(long bytes) {
        held -= bytes;
    }

    /** Counts memory that was charged for a chunk, but stays after it: a dictionary. */
    void keep(long bytes) {
        kept += bytes;
    }

    /** Refunds all that was not kept, once a chunk has passed to its reader. */
    void endChunk() {
        held = kept;
    }

    FlatData allocate(int rows, int width) {
        charge((long) rows * width);
        return FlatData.allocate(rows, width);
    }

    /** As {@link FlatBuilder#claim}. */
    int claim(FlatBuilder builder, long more) {
        long needed = builder.bytes() + more * builder.width();
        int capacity = builder.buffer().capacity();
        if (needed > capacity) {
            charge(Math.max(needed, Math.min(2L * capacity, Bytes.MAX)));
            refund(capacity);
        }
        return builder.claim((int) more);
    }
}
