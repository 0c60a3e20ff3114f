package dev.sheaf.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decodes Parquet's mix of repeated and bit-packed numbers: levels as runs, dictionary codes in bulk. */
final class RunReader {
    private static final int WORD_BITS = 56;

    private final Cursor in;
    private final int width;
    private final long mask;
    private final int perWord;

    /** A word with 1 in each of its first {@link #perWord} places. */
    private final long ones;

    private int left;
    private boolean packed;
    private long bit;
    private int value;

    /** With a width of 0, {@link #nextRun} reads nothing and gives zeros without end. */
    RunReader(Cursor in, int width) {
        if (width > 32) {
            throw Fault.damaged("a page claims codes of " + width + " bits");
        }
        this.in = in;
        this.width = width;
        this.mask = (1L << width) - 1;
        this.perWord = width == 0 ? 0 : WORD_BITS / width;
        this.ones = width == 0 ? 0 : ((1L << (perWord * width)) - 1) / mask;
    }

    /** Levels in the old BIT_PACKED encoding, which has no headers and puts the highest bit first. */
    static RunReader highBitFirst(Cursor in, int width, int count) {
        Cursor old = in.take(((long) count * width + 7) / 8);
        ByteBuffer turned =
                new Budget("a page's levels").allocate(old.remaining(), 1).values();
        for (long from = 0; from < (long) count * width; from++) {
            long to = from - from % width + (width - 1 - from % width);
            int set = old.page.get((int) (from >>> 3)) >> (7 - (from & 7)) & 1;
            turned.put((int) (to >>> 3), (byte) (turned.get((int) (to >>> 3)) | set << (to & 7)));
        }
        RunReader reader = new RunReader(new Cursor(turned), width);
        reader.packed = true;
        reader.left = count;
        return reader;
    }

    /** The number that the last run repeats. */
    int value() {
        return value;
    }

    /** Moves past some equal numbers, and returns how many. */
    int nextRun() {
        if (width == 0) {
            return Integer.MAX_VALUE;
        }
        while (left == 0) {
            readHeader();
        }
        int length = left;
        if (packed) {
            long word = in.bitsAt(bit);
            value = (int) (word & mask);
            int equalBits = Long.numberOfTrailingZeros(word ^ ((word & mask) * ones));
            length = Math.min(Math.min(width == 1 ? equalBits : equalBits / width, perWord), left);
            bit += (long) length * width;
        }
        left -= length;
        return length;
    }

    /** Reads the next numbers into the start of an array. */
    void read(int[] out, int count) {
        for (int done = 0; done < count; ) {
            while (left == 0) {
                readHeader();
            }
            int end = done + Math.min(left, count - done);
            if (packed) {
                unpack(out, done, end);
            } else {
                Arrays.fill(out, done, end, value);
            }
            left -= end - done;
            done = end;
        }
    }

    private void unpack(int[] out, int from, int to) {
        long next = bit;
        int i = from;
        if (width <= WORD_BITS / 4) {
            for (; i <= to - 4; i += 4, next += 4L * width) {
                long word = in.bitsAt(next);
                out[i] = (int) (word & mask);
                out[i + 1] = (int) (word >>> width & mask);
                out[i + 2] = (int) (word >>> (2 * width) & mask);
                out[i + 3] = (int) (word >>> (3 * width) & mask);
            }
        }
        for (; i < to; i++, next += width) {
            out[i] = (int) (in.bitsAt(next) & mask);
        }
        bit = next;
    }

    private void readHeader() {
        long header = in.readVarint();
        long count = Math.min(header >>> 1, Integer.MAX_VALUE);
        packed = (header & 1) != 0;
        if (packed) {
            // Some writers leave out the padding of the last group.
            long bytes = Math.min(count * width, in.remaining());
            count = bytes < count * width ? bytes * 8 / width : count * 8;
            bit = 8L * in.skip(bytes);
        } else {
            int bytes = (width + 7) / 8;
            value = (int) (in.bitsAt(8L * in.skip(bytes)) & ((1L << (8 * bytes)) - 1));
        }
        left = (int) Math.min(count, Integer.MAX_VALUE);
    }
}
