package dev.sheaf.internal.bind;

import dev.sheaf.memory.Bytes;
import java.nio.ByteBuffer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Work on masks, eight rows at a time. */
final class Masks {
    private static final long ALL_SET = 0x0101010101010101L;

    private Masks() {}

    static boolean has(@Nullable ByteBuffer mask, int row) {
        return mask == null || mask.get(row) != 0;
    }

    static ByteBuffer of(int rows, IntPredicate test) {
        ByteBuffer mask = Bytes.allocate(rows);
        for (int row = 0; row < rows; row++) {
            mask.put(row, (byte) (test.test(row) ? 1 : 0));
        }
        return mask;
    }

    /** The rows that are in both. It is {@code first} itself if {@code second} has every row. */
    static @Nullable ByteBuffer and(@Nullable ByteBuffer first, @Nullable ByteBuffer second, int rows) {
        if (second == null || nextUnset(second, 0, rows) == rows) {
            return first;
        }
        if (first == null) {
            return second;
        }
        ByteBuffer both = Bytes.allocate(rows);
        int row = 0;
        for (; row <= rows - 8; row += 8) {
            Bytes.putLong(both, row, Bytes.getLong(first, row) & Bytes.getLong(second, row));
        }
        for (; row < rows; row++) {
            both.put(row, (byte) (first.get(row) & second.get(row)));
        }
        return both;
    }

    /** The first row from {@code from} on that the mask lacks, or else {@code rows}. */
    static int nextUnset(@Nullable ByteBuffer mask, int from, int rows) {
        if (mask == null) {
            return rows;
        }
        int row = from;
        for (; row <= rows - 8; row += 8) {
            long unset = Bytes.getLong(mask, row) ^ ALL_SET;
            if (unset != 0) {
                return row + (Long.numberOfTrailingZeros(unset) >>> 3);
            }
        }
        while (row < rows && mask.get(row) != 0) {
            row++;
        }
        return row;
    }

    /** The first row from {@code from} on that counts and is null, or else {@code rows}. */
    static int nextNull(@Nullable ByteBuffer live, @Nullable ByteBuffer present, int from, int rows) {
        int row = nextUnset(present, from, rows);
        while (row < rows && !has(live, row)) {
            row = nextUnset(present, row + 1, rows);
        }
        return row;
    }

    /** The place of each row among those of the mask, or -1. Taking these spreads packed rows out again. */
    static int[] ranks(ByteBuffer mask, int rows) {
        int[] ranks = new int[rows];
        for (int row = 0, seen = 0; row < rows; row++) {
            ranks[row] = has(mask, row) ? seen++ : -1;
        }
        return ranks;
    }
}
