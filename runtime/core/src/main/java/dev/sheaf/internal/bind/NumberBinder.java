package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers and booleans.
 *
 * @param nanMeansNull the stored type, if it is floating and the wanted one cannot hold NaN
 */
record NumberBinder(Binder conversion, @Nullable DType nanMeansNull) implements Binder {
    static Binder plan(TensorType wanted, Stored stored, boolean roundFloats) {
        DType from = stored.dtype();
        DType to = wanted.dtype();
        if ((from == null && stored.decimal() == null) || (from == DType.BOOL) != (to == DType.BOOL)) {
            throw Mismatch.unrelated();
        }
        String storedUnit = stored.unit();
        String unit = wanted.unit();
        Binder conversion = storedUnit == null || unit == null || storedUnit.equals(unit)
                ? plain(stored, to, roundFloats)
                : UnitBinder.plan(stored, storedUnit, to, unit);
        return new NumberBinder(conversion, from != null && from.isFloating() && !to.isFloating() ? from : null);
    }

    /** From a stored number or decimal, with no regard to units. */
    static Binder plain(Stored stored, DType to, boolean round) {
        DecimalType decimal = stored.decimal();
        if (decimal != null) {
            return DecimalBinder.toNumbers(decimal.scale(), to, round);
        }
        NumberCast numbers = new NumberCast(Objects.requireNonNull(stored.dtype()), to, round);
        return (values, live) -> numbers.convert(Blanks.flat(values, live));
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        return conversion.bind(values, live);
    }

    /** pandas turns a column of integers with gaps into floats with NaN. */
    @Override
    public @Nullable ByteBuffer withoutStandIns(Data values) {
        DType stored = nanMeansNull;
        if (stored == null) {
            return null;
        }
        ByteBuffer floats = ((FlatData) values).values();
        return Masks.of(values.rows(), row -> !Double.isNaN(Cast.getDouble(floats, row, stored)));
    }
}
