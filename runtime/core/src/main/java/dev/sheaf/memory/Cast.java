package dev.sheaf.memory;

import dev.sheaf.annotations.DType;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;

/**
 * Converts numbers from one type to another where the value survives. A block at a time is widened to {@code long} or
 * {@code double} and narrowed again, so each type needs one loop in and one loop out. An immutable value, safe in any
 * thread.
 *
 * @param round whether a floating-point target takes the nearest finite value
 */
public record Cast(DType from, DType to, boolean round) {
    private static final int BLOCK = 1024;
    private static final double TWO_TO_63 = 0x1p63;
    private static final double LARGEST_HALF = 65504;

    /**
     * The converted elements, in a new heap buffer unless the types are the same.
     *
     * @param refusal what to throw for the first element that does not fit, given its index
     */
    public FlatData convert(FlatData values, IntFunction<RuntimeException> refusal) {
        if (from == to) {
            return values;
        }
        int rows = values.rows();
        FlatData out = FlatData.allocate(rows, to.bytes());
        long[] longs = new long[Math.min(BLOCK, rows)];
        double[] doubles = new double[longs.length];
        for (int first = 0, count; first < rows; first += count) {
            count = Math.min(BLOCK, rows - first);
            int done;
            if (from.isFloating()) {
                load(values.values(), first, doubles, count);
                done = to.isFloating() ? count : toIntegers(doubles, longs, count);
            } else {
                load(values.values(), first, longs, count);
                done = to.isFloating() ? toDoubles(longs, doubles, count) : count;
            }
            done = to.isFloating()
                    ? store(doubles, out.values(), first, done)
                    : store(longs, out.values(), first, done);
            if (done < count) {
                throw refusal.apply(first + done);
            }
        }
        return out;
    }

    /** An integer element's value; a {@code UINT64} bit for bit. */
    public static long getLong(ByteBuffer values, int index, DType dtype) {
        int width = dtype.bytes();
        return Bytes.getBits(values, index * width, width) & valueBits(dtype);
    }

    /** The {@code double} that is nearest to an element. */
    public static double getDouble(ByteBuffer values, int index, DType dtype) {
        if (dtype == DType.FLOAT32) {
            return Bytes.getFloat(values, index * 4);
        } else if (dtype == DType.FLOAT64) {
            return Bytes.getDouble(values, index * 8);
        } else if (dtype == DType.FLOAT16) {
            return Halves.toFloat(Bytes.getShort(values, index * 2));
        }
        return toDouble(getLong(values, index, dtype), dtype == DType.UINT64);
    }

    /** An element as Java prints it, and an unsigned one as its true value. */
    public static String toString(ByteBuffer values, int index, DType dtype) {
        if (dtype.isFloating()) {
            double value = getDouble(values, index, dtype);
            return dtype == DType.FLOAT64 ? Double.toString(value) : Float.toString((float) value);
        }
        long value = getLong(values, index, dtype);
        if (dtype == DType.BOOL) {
            return Boolean.toString(value != 0);
        }
        return dtype.isUnsigned() ? Long.toUnsignedString(value) : Long.toString(value);
    }

    /**
     * The nearest value of a floating-point type, which is infinite beyond its range. Other types leave it as it is.
     */
    public static double nearest(double value, DType dtype) {
        if (dtype != DType.FLOAT16) {
            return dtype == DType.FLOAT32 ? (float) value : value;
        }
        // In one step, since going through float would round twice.
        int shift = 10 - Math.max(Math.getExponent(value), -14);
        double near = Math.scalb(Math.rint(Math.scalb(value, shift)), -shift);
        return Math.abs(near) > LARGEST_HALF ? Math.copySign(Double.POSITIVE_INFINITY, near) : near;
    }

    /** Whether a finite value lies beyond the range of a floating-point type. */
    public static boolean overflows(double value, DType dtype) {
        return Double.isFinite(value) && Double.isInfinite(nearest(value, dtype));
    }

    /** A mask that undoes the sign extension of an unsigned element. */
    private static long valueBits(DType dtype) {
        return dtype.isUnsigned() ? -1L >>> (64 - 8 * dtype.bytes()) : -1L;
    }

    private static double toDouble(long value, boolean unsigned) {
        // Halving with a sticky last bit keeps the rounding right.
        return unsigned && value < 0 ? 2.0 * (double) ((value >>> 1) | (value & 1)) : (double) value;
    }

    private void load(ByteBuffer in, int first, double[] block, int count) {
        switch (from) {
            case FLOAT16 -> {
                for (int i = 0; i < count; i++) {
                    block[i] = Halves.toFloat(Bytes.getShort(in, (first + i) * 2));
                }
            }
            case FLOAT32 -> {
                for (int i = 0; i < count; i++) {
                    block[i] = Bytes.getFloat(in, (first + i) * 4);
                }
            }
            default -> in.asDoubleBuffer().get(first, block, 0, count);
        }
    }

    private void load(ByteBuffer in, int first, long[] block, int count) {
        long kept = valueBits(from);
        switch (from.bytes()) {
            case 1 -> {
                for (int i = 0; i < count; i++) {
                    block[i] = in.get(first + i) & kept;
                }
            }
            case 2 -> {
                for (int i = 0; i < count; i++) {
                    block[i] = Bytes.getShort(in, (first + i) * 2) & kept;
                }
            }
            case 4 -> {
                for (int i = 0; i < count; i++) {
                    block[i] = Bytes.getInt(in, (first + i) * 4) & kept;
                }
            }
            default -> in.asLongBuffer().get(first, block, 0, count);
        }
    }

    // Each of the next four returns how many numbers it took before one that does not fit.

    private int toIntegers(double[] doubles, long[] longs, int count) {
        double least = to.isUnsigned() ? 0 : -TWO_TO_63;
        double bound = to == DType.UINT64 ? 2 * TWO_TO_63 : TWO_TO_63;
        for (int i = 0; i < count; i++) {
            double value = doubles[i];
            if (!(value >= least && value < bound && value == Math.rint(value))) {
                return i;
            }
            longs[i] = wholeBits(value);
        }
        return count;
    }

    private int toDoubles(long[] longs, double[] doubles, int count) {
        boolean unsigned = from == DType.UINT64;
        double bound = unsigned ? 2 * TWO_TO_63 : TWO_TO_63;
        for (int i = 0; i < count; i++) {
            long value = longs[i];
            double near = toDouble(value, unsigned);
            if (round && to == DType.FLOAT32 && Math.abs(near) >= 0x1p53) {
                // A double would round it once and the float again. A sticky bit stands for those that are dropped.
                near = toDouble((value & 0x7ff) == 0 ? value : (value & ~0x7ffL) | 0x800, unsigned);
            }
            doubles[i] = near;
            if (!round && (near == bound || wholeBits(near) != value)) {
                return i;
            }
        }
        return count;
    }

    private int store(long[] block, ByteBuffer out, int first, int count) {
        int bits = 8 * to.bytes();
        boolean signed = !to.isUnsigned() && to != DType.BOOL;
        long most = to == DType.BOOL ? 1 : bits == 64 ? Long.MAX_VALUE : (1L << (signed ? bits - 1 : bits)) - 1;
        long least = signed && from != DType.UINT64 ? -most - 1 : 0;
        // From a float, a negative long here is a uint64 in its upper half.
        int fitting = to == DType.UINT64 && from.isFloating() ? count : 0;
        while (fitting < count && block[fitting] >= least && block[fitting] <= most) {
            fitting++;
        }
        switch (to.bytes()) {
            case 1 -> {
                for (int i = 0; i < fitting; i++) {
                    out.put(first + i, (byte) block[i]);
                }
            }
            case 2 -> {
                for (int i = 0; i < fitting; i++) {
                    Bytes.putShort(out, (first + i) * 2, (short) block[i]);
                }
            }
            case 4 -> {
                for (int i = 0; i < fitting; i++) {
                    Bytes.putInt(out, (first + i) * 4, (int) block[i]);
                }
            }
            default -> out.asLongBuffer().put(first, block, 0, fitting);
        }
        return fitting;
    }

    private int store(double[] block, ByteBuffer out, int first, int count) {
        switch (to) {
            case FLOAT16 -> {
                for (int i = 0; i < count; i++) {
                    double near = nearest(block[i], to);
                    if (!accepts(block[i], near)) {
                        return i;
                    }
                    Bytes.putShort(out, (first + i) * 2, Halves.fromFloat((float) near));
                }
            }
            case FLOAT32 -> {
                for (int i = 0; i < count; i++) {
                    float near = (float) block[i];
                    if (!accepts(block[i], near)) {
                        return i;
                    }
                    Bytes.putFloat(out, (first + i) * 4, near);
                }
            }
            default -> out.asDoubleBuffer().put(first, block, 0, count);
        }
        return count;
    }

    private boolean accepts(double value, double near) {
        return near == value || Double.isNaN(value) || (round && Double.isFinite(near));
    }

    private static long wholeBits(double whole) {
        return whole < TWO_TO_63 ? (long) whole : (long) (whole - TWO_TO_63) + Long.MIN_VALUE;
    }
}
