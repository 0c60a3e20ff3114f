package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Halves;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToLongFunction;
import java.util.function.LongUnaryOperator;

/**
 * Arithmetic on elements of any dtype, through {@code long} or {@code double}. A refusal is a {@link BadValueException}
 * whose row is the element's index.
 */
final class Numbers {
    private Numbers() {}

    static BigInteger unsigned(long bits) {
        return bits < 0 ? BigInteger.valueOf(bits).add(BigInteger.ONE.shiftLeft(64)) : BigInteger.valueOf(bits);
    }

    /** The value of an integer element. */
    static BigDecimal exactValue(long element, DType dtype) {
        return dtype == DType.UINT64 ? new BigDecimal(unsigned(element)) : BigDecimal.valueOf(element);
    }

    /** A plain value in a dtype. The box of an unsigned dtype's own Java type counts bit for bit. */
    static long bits(Object value, DType dtype) {
        if (value instanceof Boolean flag && dtype == DType.BOOL) {
            return flag ? 1 : 0;
        }
        if (!(value instanceof Number number)) {
            throw refusal(Printing.value(value), dtype);
        }
        if (dtype.isFloating() || number instanceof Double || number instanceof Float) {
            return fromDouble(number.doubleValue(), dtype);
        }
        if (dtype.isUnsigned() && Untyped.element(dtype).boxClass() == number.getClass()) {
            return number.longValue();
        }
        return exact(number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString()), dtype);
    }

    static long exact(BigDecimal value, DType dtype) {
        try {
            if (dtype != DType.UINT64) {
                return fromLong(value.longValueExact(), dtype);
            }
            return value.subtract(new BigDecimal(unsigned(Long.MIN_VALUE))).longValueExact() ^ Long.MIN_VALUE;
        } catch (ArithmeticException e) {
            throw refusal(value, dtype);
        }
    }

    private static long fromLong(long value, DType dtype) {
        int spare = dtype == DType.BOOL ? 63 : 64 - 8 * dtype.bytes();
        boolean signed = dtype != DType.BOOL && !dtype.isUnsigned();
        if ((signed ? value << spare >> spare : value << spare >>> spare) != value) {
            throw refusal(value, dtype);
        }
        return value;
    }

    static long fromDouble(double value, DType dtype) {
        if (dtype == DType.FLOAT64) {
            return Double.doubleToRawLongBits(value);
        } else if (dtype.isFloating()) {
            float near = (float) Cast.nearest(value, dtype);
            if (Float.isInfinite(near) && Double.isFinite(value)) {
                throw refusal(value, dtype);
            }
            return dtype == DType.FLOAT32 ? Float.floatToRawIntBits(near) : Halves.fromFloat(near);
        } else if (!Double.isFinite(value) || value != Math.rint(value)) {
            throw refusal(value, dtype);
        }
        return dtype != DType.UINT64 && Math.abs(value) < 0x1p62
                ? fromLong((long) value, dtype)
                : exact(new BigDecimal(value), dtype);
    }

    private static BadValueException refusal(Object value, DType dtype) {
        String range = dtype == DType.FLOAT16 ? " (up to 65504)" : "";
        return new BadValueException("expected a value that " + dtype + " holds" + range + ", found " + value);
    }

    static FlatData cast(FlatData elements, DType from, DType to) {
        return new Cast(from, to, true)
                .convert(
                        elements,
                        i -> refusal(Cast.toString(elements.values(), i, from), to)
                                .at("", i));
    }

    static FlatData mapDoubles(FlatData elements, DType from, DType to, DoubleUnaryOperator function) {
        ByteBuffer in = elements.values();
        return fill(elements.rows(), to, i -> fromDouble(function.applyAsDouble(Cast.getDouble(in, i, from)), to));
    }

    static FlatData mapLongs(FlatData elements, DType from, DType to, LongUnaryOperator function) {
        ByteBuffer in = elements.values();
        return fill(elements.rows(), to, i -> fromLong(function.applyAsLong(Cast.getLong(in, i, from)), to));
    }

    /** Elements from their bits. */
    static FlatData fill(int count, DType dtype, IntToLongFunction bits) {
        int width = dtype.bytes();
        FlatData result = FlatData.allocate(count, width);
        ByteBuffer out = result.values();
        int i = 0;
        try {
            for (; i < count; i++) {
                Bytes.putBits(out, i * width, width, bits.applyAsLong(i));
            }
        } catch (BadValueException e) {
            throw e.at("", i);
        } catch (ArithmeticException e) {
            throw new BadValueException("expected a result that " + dtype + " holds, found " + e.getMessage(), e)
                    .at("", i);
        }
        return result;
    }
}
