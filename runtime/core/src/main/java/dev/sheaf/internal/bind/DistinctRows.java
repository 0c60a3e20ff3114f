package dev.sheaf.internal.bind;

import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Spots rows of text that repeat an earlier one, with no allocation. It is a cache of fixed size, so it may miss a
 * repeat, and no input can slow it down. For one thread.
 */
final class DistinctRows {
    private static final int MOST_BITS = 14;

    private final ListData text;
    private final ByteBuffer bytes;
    private final int bits;
    private final int[] recent;

    DistinctRows(ListData text) {
        this.text = text;
        bytes = ((FlatData) text.child()).values();
        bits = Math.min(MOST_BITS, 33 - Integer.numberOfLeadingZeros(text.rows()));
        recent = new int[1 << bits];
        Arrays.fill(recent, -1);
    }

    /** An equal row that was passed before, or -1. */
    int earlierTwin(int row) {
        int start = text.offset(row);
        int length = text.length(row);
        int hash = length;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + bytes.get(start + i);
        }
        int slot = (hash * 0x9e3779b9) >>> (32 - bits);
        int earlier = recent[slot];
        if (earlier >= 0 && text.length(earlier) == length && isEqual(start, text.offset(earlier), length)) {
            return earlier;
        }
        recent[slot] = row;
        return -1;
    }

    private boolean isEqual(int first, int second, int length) {
        for (int i = 0; i < length; i++) {
            if (bytes.get(first + i) != bytes.get(second + i)) {
                return false;
            }
        }
        return true;
    }
}
