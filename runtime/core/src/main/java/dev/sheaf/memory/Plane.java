package dev.sheaf.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Transposes a matrix whose lines lie a fixed number of bytes apart, on both sides. It moves squares whose lines are
 * one 64-bit word, and turns each in registers.
 */
record Plane(int width, byte[] source, int sourceStep, byte[] target, int targetStep) {
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle SHORT = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);

    /** Work goes by tiles that stay in the cache: about this many bytes where lines are short, else this side. */
    private static final int TILE_BYTES = 16 << 10;

    private static final int TILE_SIDE = 64;
    private static final int RUN_BYTES = 256;

    /** Takes the byte indexes of the first elements, and the shape in the source. */
    void transpose(int from, int to, int lines, int columns) {
        // Stores of an element or two to lines that lie far apart evict each other, so they go by way of a buffer.
        boolean far = width >= 4 && targetStep > 2 * RUN_BYTES && lines * width >= RUN_BYTES && columns >= TILE_SIDE;
        int tileLines = far ? RUN_BYTES / width : tileSide(sourceStep);
        int tileColumns = far ? TILE_BYTES / RUN_BYTES : tileSide(targetStep);
        Plane near = far ? new Plane(width, source, sourceStep, new byte[TILE_BYTES], RUN_BYTES) : this;
        for (int top = 0, height; top < lines; top += height) {
            height = Math.min(tileLines, lines - top);
            for (int left = 0, length; left < columns; left += length) {
                length = Math.min(tileColumns, columns - left);
                int out = to + left * targetStep + top * width;
                near.tile(from + top * sourceStep + left * width, far ? 0 : out, height, length);
                for (int i = 0; far && i < length; i++) {
                    System.arraycopy(near.target, i * RUN_BYTES, target, out + i * targetStep, height * width);
                }
            }
        }
    }

    private static int tileSide(int step) {
        return Math.max(TILE_SIDE, TILE_BYTES / Math.max(step, 1) & -8);
    }

    /** Inner loops run along the longer side, since a short loop costs more to start than to run. */
    private void tile(int in, int out, int lines, int columns) {
        int side = 8 / width;
        int squareLines = width == 8 ? 0 : lines & -side;
        int squareColumns = columns & -side;
        if (columns < lines) {
            for (int column = 0; column < squareColumns; column += side) {
                squares(in + column * width, side * sourceStep, out + column * targetStep, 8, squareLines / side);
            }
        } else {
            for (int line = 0; line < squareLines; line += side) {
                int at = in + line * sourceStep;
                if (width == 4) {
                    pairs(source, at, source, at + sourceStep, target, out + line * 4, targetStep, squareColumns);
                } else {
                    squares(at, 8, out + line * width, side * targetStep, squareColumns / side);
                }
            }
        }
        edge(in + squareLines * sourceStep, out + squareLines * width, lines - squareLines, columns);
        edge(in + squareColumns * width, out + squareColumns * targetStep, squareLines, columns - squareColumns);
    }

    /**
     * Puts two lines of 4-byte elements side by side. It reads at a constant stride, for which the JIT checks the
     * bounds once.
     */
    static void pairs(
            byte[] first, int firstAt, byte[] second, int secondAt, byte[] target, int out, int step, int count) {
        for (int at = 0; at < count / 2 * 8; at += 8, out += 2 * step) {
            long a = (long) LONG.get(first, firstAt + at);
            long b = (long) LONG.get(second, secondAt + at);
            LONG.set(target, out, low(a, b, 32));
            LONG.set(target, out + step, high(a, b, 32));
        }
        if (count % 2 != 0) {
            INT.set(target, out, (int) INT.get(first, firstAt + count * 4 - 4));
            INT.set(target, out + 4, (int) INT.get(second, secondAt + count * 4 - 4));
        }
    }

    /** Turns a run of squares, each some bytes after the one before. */
    private void squares(int in, int inStep, int out, int outStep, int count) {
        switch (width) {
            case 1 -> bytes(in, inStep, out, outStep, count);
            case 2 -> shorts(in, inStep, out, outStep, count);
            default -> ints(in, inStep, out, outStep, count);
        }
    }

    private void ints(int in, int inStep, int out, int outStep, int count) {
        for (int i = 0; i < count; i++, in += inStep, out += outStep) {
            long a = get(in, 0);
            long b = get(in, 1);
            put(out, 0, low(a, b, 32));
            put(out, 1, high(a, b, 32));
        }
    }

    private void shorts(int in, int inStep, int out, int outStep, int count) {
        for (int i = 0; i < count; i++, in += inStep, out += outStep) {
            putFour(out, 0, 1, get(in, 0), get(in, 1), get(in, 2), get(in, 3));
        }
    }

    private void bytes(int in, int inStep, int out, int outStep, int count) {
        for (int i = 0; i < count; i++, in += inStep, out += outStep) {
            long a = get(in, 0);
            long b = get(in, 1);
            long c = get(in, 2);
            long d = get(in, 3);
            long e = get(in, 4);
            long f = get(in, 5);
            long g = get(in, 6);
            long h = get(in, 7);
            putFour(out, 0, 2, low(a, b, 8), low(c, d, 8), low(e, f, 8), low(g, h, 8));
            putFour(out, 1, 2, high(a, b, 8), high(c, d, 8), high(e, f, 8), high(g, h, 8));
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
    private void edge(int in, int out, int lines, int columns) {
        if (columns < lines) {
            for (int column = 0; column < columns; column++) {
                elements(in + column * width, sourceStep, out + column * targetStep, width, lines);
            }
        } else {
            for (int line = 0; line < lines; line++) {
                elements(in + line * sourceStep, width, out + line * width, targetStep, columns);
            }
        }
    }

    /** Each loop has a method of its own, so that the JIT does not treat one as cold because another ran more. */
    private void elements(int in, int inStep, int out, int outStep, int count) {
        switch (width) {
            case 1 -> eachByte(in, inStep, out, outStep, count);
            case 2 -> eachShort(in, inStep, out, outStep, count);
            case 4 -> eachInt(in, inStep, out, outStep, count);
            default -> eachLong(in, inStep, out, outStep, count);
        }
    }

    private void eachByte(int in, int inStep, int out, int outStep, int count) {
        for (int i = 0; i < count; i++, in += inStep, out += outStep) {
            target[out] = source[in];
        }
    }

    private void eachShort(int in, int inStep, int out, int outStep, int count) {
        for (int i = 0; i < count; i++, in += inStep, out += outStep) {
            SHORT.set(target, out, (short) SHORT.get(source, in));
        }
    }

    private void eachInt(int in, int inStep, int out, int outStep, int count) {
        for (int i = 0; i < count; i++, in += inStep, out += outStep) {
            INT.set(target, out, (int) INT.get(source, in));
        }
    }

    private void eachLong(int in, int inStep, int out, int outStep, int count) {
        for (int i = 0; i < count; i++, in += inStep, out += outStep) {
            put(out, 0, get(in, 0));
        }
    }
}
