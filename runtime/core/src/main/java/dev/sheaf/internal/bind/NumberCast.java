package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Halves;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Converts numbers from one type to another where the value survives. A block at a time is widened to {@code long} or
 * {@code double} and narrowed again, so each type needs one loop in and one loop out.
 *
 * @param round whether a floating-point target takes the nearest value
 */
record NumberCast(DType from, DType to, boolean round) {
    static final String ROUND = "round with ReadOptions.defaults().roundFloats()";

    private static final int BLOCK = 1024;
    private static final double TWO_TO_63 = 0x1p63;
    private static final double LARGEST_HALF = 65504;

    FlatData convert(FlatData values) {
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
                throw new Fault(first + done, problem(from.isFloating() ? null : longs[done], doubles[done]));
            }
        }
        return out;
    }

    /** One floating-point number of a buffer. */
    static double floating(DType dtype, ByteBuffer values, int index) {
        return switch (dtype) {
            case FLOAT16 -> Halves.toFloat(Bytes.getShort(values, index * 2));
            case FLOAT32 -> Bytes.getFloat(values, index * 4);
            default -> Bytes.getDouble(values, index * 8);
        };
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
        long kept = from.isUnsigned() ? -1L >>> (64 - 8 * from.bytes()) : -1L;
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
            // Halving with a sticky last bit keeps the rounding right.
            double near = unsigned && value < 0 ? 2.0 * (double) ((value >>> 1) | (value & 1)) : (double) value;
            doubles[i] = near;
            if (!round && (near == bound || wholeBits(near) != value)) {
                return i;
            }
        }
        return count;
    }

    private int store(long[] block, ByteBuffer out, int first, int count) {
        int bits = 8 * to.bytes();
        long most = bits == 64 ? Long.MAX_VALUE : (1L << (to.isUnsigned() ? bits : bits - 1)) - 1;
        long least = to.isUnsigned() || from == DType.UINT64 ? 0 : -most - 1;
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
                    if (overflows(block[i])) {
                        return i;
                    }
                    short half = Halves.fromFloat(nearestHalf(block[i]));
                    if (!accepts(block[i], Halves.toFloat(half))) {
                        return i;
                    }
                    Bytes.putShort(out, (first + i) * 2, half);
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

    /** Rounds in one step, since going through {@code float} would round twice. */
    private static float nearestHalf(double value) {
        int shift = 10 - Math.max(Math.getExponent(value), -14);
        return (float) Math.scalb(Math.rint(Math.scalb(value, shift)), -shift);
    }

    private boolean overflows(double value) {
        return Double.isFinite(value)
                && (to == DType.FLOAT16
                        ? Math.abs(nearestHalf(value)) > LARGEST_HALF
                        : to == DType.FLOAT32 && Float.isInfinite((float) value));
    }

    private static long wholeBits(double whole) {
        return whole < TWO_TO_63 ? (long) whole : (long) (whole - TWO_TO_63) + Long.MIN_VALUE;
    }

    private String problem(@Nullable Long integer, double floating) {
        String found;
        if (integer == null) {
            found = from == DType.FLOAT64 ? Double.toString(floating) : Float.toString((float) floating);
        } else {
            found = from == DType.UINT64 ? Long.toUnsignedString(integer) : integer.toString();
        }
        return "expected a value that " + TensorType.of(to) + " holds" + (to.isFloating() ? " exactly" : "")
                + ", found " + found + "; " + fix(integer, floating);
    }

    private String fix(@Nullable Long integer, double floating) {
        String asStored = "declare it as " + declaration(from);
        if (to.isFloating()) {
            return overflows(floating) ? asStored : asStored + ", or " + ROUND;
        }
        if (integer == null && Double.isNaN(floating)) {
            return asStored + "; or, if NaN means null: " + NullBinder.ACCEPT_NULLS;
        }
        return asStored;
    }

    private static String declaration(DType dtype) {
        return switch (dtype) {
            case BOOL -> "boolean";
            case INT8 -> "byte or byte[]";
            case INT16 -> "short or short[]";
            case INT32 -> "int or int[]";
            case INT64 -> "long or long[]";
            case UINT8 -> "short or short[], or keep the bits in bytes with dtype = UINT8";
            case UINT16 -> "int or int[], or keep the bits in shorts with dtype = UINT16";
            case UINT32 -> "long or long[], or keep the bits in ints with dtype = UINT32";
            case UINT64 -> "BigDecimal, or keep the bits in longs with dtype = UINT64";
            case FLOAT16, FLOAT32 -> "float or float[]";
            case FLOAT64 -> "double or double[]";
        };
    }
}
