package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.column.UnitConversion;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers that a file has in another unit. They convert in 64 bits, so that neither the stored type nor the
 * wanted one limits the steps between them.
 */
record UnitBinder(Binder widening, UnitConversion conversion, NumberCast narrowing) implements Binder {
    static Binder plan(Stored stored, String storedUnit, DType to, String unit) {
        UnitConversion conversion;
        try {
            conversion = UnitConversion.between(storedUnit, unit);
        } catch (SchemaException e) {
            throw new Mismatch(e.getMessage() + "; change @Unit, or leave it out to read the numbers as they are");
        }
        DType from = stored.dtype();
        DType wide = to == DType.UINT64 ? to : DType.INT64;
        if (from == null || from.isFloating() || to.isFloating()) {
            wide = DType.FLOAT64;
        }
        return new UnitBinder(
                NumberBinder.plain(stored, wide, to.isFloating()), conversion, new NumberCast(wide, to, true));
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        if (live == null) {
            return convert(values);
        }
        // A blank is no quantity: 0 degrees Celsius has no whole number of kelvins.
        int[] rows = Bits.indexes(live, values.rows());
        try {
            return convert(values.take(rows)).take(Masks.ranks(live, values.rows()));
        } catch (Fault fault) {
            throw fault.inRow(rows[fault.row()]);
        }
    }

    private FlatData convert(Data values) {
        FlatData wide = (FlatData) widening.bind(values, null);
        try {
            return narrowing.convert(conversion.apply(wide, narrowing.from()));
        } catch (BadValueException e) {
            throw new Fault((int) e.row(), e);
        }
    }
}
