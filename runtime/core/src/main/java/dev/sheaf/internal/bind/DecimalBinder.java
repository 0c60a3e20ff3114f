package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.TensorType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.IntFunction;

/** Reads decimals from decimals and numbers, and numbers from decimals. */
final class DecimalBinder {
    private DecimalBinder() {}

    static Binder plan(DecimalType wanted, Stored stored) {
        DecimalType decimal = stored.decimal();
        if (decimal != null) {
            boolean fits = decimal.scale() == wanted.scale() && decimal.precision() <= wanted.precision();
            return (values, live) -> {
                FlatData flat = Blanks.flat(values, live);
                return fits && flat.width() <= wanted.width()
                        ? widen(flat, wanted.width())
                        : rescale(flat.rows(), row -> new BigDecimal(unscaled(flat, row), decimal.scale()), wanted);
            };
        }
        DType dtype = stored.dtype();
        if (dtype == null || dtype == DType.BOOL) {
            throw Mismatch.unrelated();
        }
        Binder exact = (values, live) -> {
            FlatData flat = Blanks.flat(values, live);
            return rescale(flat.rows(), row -> number(dtype, flat, row), wanted);
        };
        return new NumberBinder(exact, dtype.isFloating() ? dtype : null);
    }

    static Binder toNumbers(int scale, DType to, boolean round) {
        DType wide = to.isFloating() ? DType.FLOAT64 : to == DType.UINT64 ? to : DType.INT64;
        NumberCast narrowing = new NumberCast(wide, to, round);
        return (values, live) -> {
            FlatData flat = Blanks.flat(values, live);
            FlatData out = FlatData.allocate(flat.rows(), 8);
            for (int row = 0; row < flat.rows(); row++) {
                BigDecimal value = new BigDecimal(unscaled(flat, row), scale);
                double near = to.isFloating() ? value.doubleValue() : 0;
                Bytes.putLong(
                        out.values(), row * 8, to.isFloating() ? Double.doubleToRawLongBits(near) : value.longValue());
                if (!Double.isFinite(near)
                        || (!(round && to.isFloating())
                                && number(wide, out, row).compareTo(value) != 0)) {
                    throw new Fault(
                            row,
                            "expected a value that " + TensorType.of(to) + " holds exactly, found " + value
                                    + "; declare it as BigDecimal"
                                    + (to.isFloating() ? ", or " + NumberCast.ROUND : ""));
                }
            }
            return narrowing.convert(out);
        };
    }

    private static BigDecimal number(DType dtype, FlatData values, int row) {
        if (!dtype.isFloating()) {
            byte[] bytes = bigEndian(values, row);
            return new BigDecimal(dtype.isUnsigned() ? new BigInteger(1, bytes) : new BigInteger(bytes));
        }
        double value = Cast.getDouble(values.values(), row, dtype);
        if (!Double.isFinite(value)) {
            throw new Fault(row, "expected a decimal, found " + value + "; declare it as double");
        }
        return new BigDecimal(value);
    }

    private static BigInteger unscaled(FlatData values, int row) {
        return new BigInteger(bigEndian(values, row));
    }

    private static byte[] bigEndian(FlatData values, int row) {
        byte[] bytes = new byte[values.width()];
        for (int i = 0, last = (row + 1) * bytes.length - 1; i < bytes.length; i++) {
            bytes[i] = values.values().get(last - i);
        }
        return bytes;
    }

    private static FlatData widen(FlatData values, int width) {
        int narrow = values.width();
        if (narrow == width) {
            return values;
        }
        FlatData out = FlatData.allocate(values.rows(), width);
        for (int row = 0; row < values.rows(); row++) {
            Bytes.fill(out.values(), row * width, width, (byte) (values.values().get((row + 1) * narrow - 1) >> 7));
            Bytes.copy(values.values(), row * narrow, out.values(), row * width, narrow);
        }
        return out;
    }

    private static FlatData rescale(int rows, IntFunction<BigDecimal> values, DecimalType wanted) {
        FlatData out = FlatData.allocate(rows, wanted.width());
        for (int row = 0; row < rows; row++) {
            BigDecimal value = values.apply(row);
            BigDecimal scaled = value.setScale(wanted.scale(), RoundingMode.DOWN);
            if (scaled.compareTo(value) != 0 || scaled.precision() > wanted.precision()) {
                throw new Fault(
                        row,
                        "expected a value that " + wanted + " holds exactly, found " + value
                                + "; raise the precision or scale in @Decimal");
            }
            BigInteger unscaled = scaled.unscaledValue();
            for (int at = 0; at < out.width(); at += 8) {
                Bytes.putLong(
                        out.values(),
                        row * out.width() + at,
                        unscaled.shiftRight(8 * at).longValue());
            }
        }
        return out;
    }
}
