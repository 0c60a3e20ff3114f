package dev.sheaf.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Transposes a matrix whose lines lie a fixed number of bytes apart, on both sides. It moves squares whose lines are one
 * 64-bit word, and turns each in registers.
 */
record Plane(int width, byte[] source, int sourceStep, byte[] target, int targetStep) {
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** A band of this many source lines stays in the cache while its columns are taken. */
    private static final int BAND = 64;

    /** Takes the byte indexes of the first elements, and the shape in the source. */
    void transpose(int from, int to, int lines, int columns) {
        int side = 8 / width;
        int squareLines = lines - lines % side;
        int squareColumns = columns - columns % side;
        for (int top = 0; top < squareLines; top += BAND) {
            int count = Math.min(BAND, squareLines - top) / side;
            for (int column = 0; column < squareColumns; column += side) {
                int in = from + top * sourceStep + column * width;
                int out = to + column * targetStep + top * width;
                switch (width) {
                    case 1 -> bytes(in, out, count);
                    case 2 -> shorts(in, out, count);
                    case 4 -> ints(in, out, count);
                    default -> longs(in, out, count);
                }
            }
        }
        edge(from, to, squareLines, lines, 0, columns);
        edge(from, to, 0, squareLines, squareColumns, columns);
    }

    private void longs(int in, int out, int count) {
        for (int i = 0; i < count; i++) {
            put(out + i * 8, 0, get(in, i));
        }
    }

    private void ints(int in, int out, int count) {
        for (int i = 0; i < count; i++) {
            long a = get(in, 2 * i);
            long b = get(in, 2 * i + 1);
            put(out + i * 8, 0, low(a, b, 32));
            put(out + i * 8, 1, high(a, b, 32));
        }
    }

    private void shorts(int in, int out, int count) {
        for (int i = 0; i < count; i++) {
            putFour(out + i * 8, 0, 1, get(in, 4 * i), get(in, 4 * i + 1), get(in, 4 * i + 2), get(in, 4 * i + 3));
        }
    }

    private void bytes(int in, int out, int count) {
        for (int i = 0; i < count; i++) {
            int at = in + 8 * i * sourceStep;
            long a = get(at, 0);
            long b = get(at, 1);
            long c = get(at, 2);
            long d = get(at, 3);
            long e = get(at, 4);
            long f = get(at, 5);
            long g = get(at, 6);
            long h = get(at, 7);
            putFour(out + i * 8, 0, 2, low(a, b, 8), low(c, d, 8), low(e, f, 8), low(g, h, 8));
            putFour(out + i * 8, 1, 2, high(a, b, 8), high(c, d, 8), high(e, f, 8), high(g, h, 8));
        }
    }

    /** Turns four words of 16-bit cells, and puts them on lines that are {@code apart} from each other. */
    private void putFour(int out, int line, int apart, long a, long b, long c, long d) {
        put(out, line, low(low(a, b, 16), low(c, d, 16), 32));
        put(out, line + apart, low(high(a, b, 16), high(c, d, 16), 32));
        put(out, line + 2 * apart, high(low(a, b, 16), low(c, d, 16), 32));
        put(out, line + 3 * apart, high(high(a, b, 16), high(c, d, 16), 32));
    }

    /** The even cells of two words, interleaved. */
    private static long low(long a, long b, int bits) {
        return (a & evenCells(bits)) | ((b & evenCells(bits)) << bits);
    }

    /** The odd cells of two words, interleaved. */
    private static long high(long a, long b, int bits) {
        return ((a >>> bits) & evenCells(bits)) | (b & ~evenCells(bits));
    }

    private static long evenCells(int bits) {
        return bits == 8 ? 0x00ff00ff00ff00ffL : bits == 16 ? 0x0000ffff0000ffffL : 0xffffffffL;
    }

    private long get(int in, int line) {
        return (long) LONG.get(source, in + line * sourceStep);
    }

    private void put(int out, int line, long word) {
        LONG.set(target, out + line * targetStep, word);
    }

    /** What the squares leave over, one element at a time. */
    private void edge(int from, int to, int top, int bottom, int left, int right) {
        for (int line = top; line < bottom; line++) {
            for (int column = left; column < right; column++) {
                int in = from + line * sourceStep + column * width;
                int out = to + column * targetStep + line * width;
                if (width == 4) {
                    INT.set(target, out, (int) INT.get(source, in));
                } else {
                    target[out] = source[in];
                    target[out + width - 1] = source[in + width - 1];
                }
            }
        }
    }
}
