package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatBuilder;
import java.nio.ByteBuffer;

/** Encodes levels, given as runs, in Parquet's mix of repeated and bit-packed numbers. */
final class RunWriter {
    /** Shorter runs are smaller when packed. */
    private static final int SHORTEST_REPEAT = 24;

    /** The most groups of eight that a header of one byte counts. */
    private static final int MOST_GROUPS = 63;

    private final int width;

    /** A group with 1 in each of its eight places. */
    private final long ones;

    private final FlatBuilder out = new FlatBuilder(1, false);
    private int value;
    private int repeats;
    private long group;
    private int inGroup;
    private int groups;
    private int headerAt;

    /** For levels up to the greatest, which fits in a byte. If that is 0, nothing is written. */
    RunWriter(int greatest) {
        width = Levels.bitsFor(greatest);
        ones = width == 0 ? 0 : Long.divideUnsigned(-1L >>> (64 - 8 * width), (1L << width) - 1);
    }

    void add(int level, int count) {
        if (level != value) {
            endRun();
            value = level;
        }
        repeats += count;
    }

    /** No less than what {@link #drainTo} writes. */
    int size() {
        return out.rows() + 64;
    }

    /** Writes the levels so far at the page's position, after their length, and starts anew. */
    void drainTo(ByteBuffer page) {
        if (width == 0) {
            repeats = 0;
            return;
        }
        endRun();
        if (inGroup > 0) {
            endGroup();
        }
        page.putInt(out.rows()).put(out.buffer().slice(0, out.rows()));
        out.truncate(0);
        groups = 0;
    }

    private void endRun() {
        int left = repeats;
        repeats = 0;
        while (left > 0) {
            if (inGroup == 0 && left >= SHORTEST_REPEAT) {
                int at = out.claim(6);
                at = putVarint(out.buffer(), at, 2L * left);
                out.buffer().put(at, (byte) value);
                out.advance(at + 1 - out.rows());
                groups = 0;
                return;
            }
            int count = Math.min(left, 8 - inGroup);
            group |= ((value * ones) & (-1L >>> (64 - count * width))) << (inGroup * width);
            inGroup += count;
            left -= count;
            if (inGroup == 8) {
                endGroup();
            }
        }
    }

    private void endGroup() {
        int at = out.claim(9);
        if (groups == 0 || groups == MOST_GROUPS) {
            headerAt = at++;
            groups = 0;
        }
        groups++;
        out.buffer().put(headerAt, (byte) (groups << 1 | 1));
        Bytes.putLong(out.buffer(), at, group);
        out.advance(at + width - out.rows());
        group = 0;
        inGroup = 0;
    }

    /** Writes dictionary codes at the page's position: their width, then one packed run. */
    static void packCodes(ByteBuffer codes, int count, int entries, ByteBuffer page) {
        int width = Math.max(1, Levels.bitsFor(Math.max(entries - 1, 0)));
        page.put((byte) width);
        int groups = (count + 7) / 8;
        page.position(putVarint(page, page.position(), 2L * groups + 1));
        long word = 0;
        int bits = 0;
        for (int i = 0; i < groups * 8; i++) {
            word |= (i < count ? (long) Bytes.getInt(codes, i * 4) : 0) << bits;
            bits += width;
            if (bits >= 32) {
                page.putInt((int) word);
                word >>>= 32;
                bits -= 32;
            }
        }
        for (; bits > 0; bits -= 8, word >>>= 8) {
            page.put((byte) word);
        }
    }

    private static int putVarint(ByteBuffer out, int at, long value) {
        for (; value >= 0x80; value >>>= 7) {
            out.put(at++, (byte) (value | 0x80));
        }
        out.put(at, (byte) value);
        return at + 1;
    }
}
