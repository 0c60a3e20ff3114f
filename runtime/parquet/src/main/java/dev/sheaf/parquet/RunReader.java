package dev.sheaf.parquet;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Decodes Parquet's mix of repeated and bit-packed numbers: levels as runs, dictionary codes in bulk. */
final class RunReader {
    private static final int WORD_BITS = 56;
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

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
    private long bits;
    private byte[] staged = {};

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

    /** For a width of 1: moves past some numbers, at most 56, and returns how many. {@link #bits} has them. */
    int nextBits(int most) {
        while (left == 0) {
            readHeader();
        }
        int count = Math.min(Math.min(most, left), WORD_BITS);
        if (!packed && value > 1) {
            throw Fault.damaged("a level is " + value + " where the schema allows 0 or 1");
        }
        bits = packed ? in.bitsAt(bit) : -value;
        bit += count;
        left -= count;
        return count;
    }

    /** The numbers that {@link #nextBits} passed, lowest first. The bits above them mean nothing. */
    long bits() {
        return bits;
    }

    /** Reads a small batch of numbers into the start of an array. */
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

    /** Works on a padded copy, whose loads need no care for the page's end and are cheaper than a buffer's. */
    private void unpack(int[] out, int from, int to) {
        int next = (int) (bit & 7);
        int size = (next + (to - from) * width + 7) / 8;
        if (staged.length < size + 8) {
            staged = new byte[2 * size + 8];
        }
        byte[] bytes = staged;
        in.page.get((int) (bit >>> 3), bytes, 0, size);
        int i = from;
        if (width <= WORD_BITS / 2) {
            for (; i < to - 1; i += 2, next += 2 * width) {
                long word = (long) WORD.get(bytes, next >>> 3) >>> (next & 7);
                out[i] = (int) (word & mask);
                out[i + 1] = (int) (word >>> width & mask);
            }
        }
        for (; i < to; i++, next += width) {
            out[i] = (int) ((long) WORD.get(bytes, next >>> 3) >>> (next & 7) & mask);
        }
        bit += (long) (to - from) * width;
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
