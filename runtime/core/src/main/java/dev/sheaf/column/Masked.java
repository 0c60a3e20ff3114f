package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.NullableAdapter;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.NullableBuilder;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Numbers, tensors, lists or records that may be null. Immutable and safe in any thread; {@link Column} says who owns
 * its memory.
 *
 * @param <C> the column of the values
 */
public sealed class Masked<C extends Column<C>> extends ValueColumn<Object, @Nullable Object, Masked<C>>
        permits MaskedElements {
    Masked(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }

    /** The values, none of them null, with no copy. */
    public static <C extends Column<C>> Masked<C> of(C values) {
        return wrap(values, new NullableData(null, Storage.dataOf(values)));
    }

    /** The values where the mask, which has one element for each row, is true, and null elsewhere. */
    public static <C extends Column<C>> Masked<C> of(C values, BooleanTensor present) {
        ByteBuffer flags = present.copy().flagsFor(values.size());
        return wrap(values, new NullableData(flags, Storage.dataOf(values)).blanked());
    }

    private static <C extends Column<C>> Masked<C> wrap(Column<C> values, NullableData data) {
        if (values instanceof Masked) {
            throw new SchemaException("a column of " + values.type() + " is masked already; use fillNull first");
        } else if (values instanceof ScalarColumn) {
            throw new SchemaException(
                    "a column of " + values.type() + " holds its own nulls; use where(present, null)");
        }
        return new Masked<>(NullableAdapter.of(values.adapter), data);
    }

    /** Whether a plain value is the one that a type declares as missing. */
    static boolean standsForNull(Object value, Type type) {
        String missing = ((NullableType) type).missing();
        if (missing != null && value instanceof Number && type.nonNull() instanceof TensorType number) {
            int spare = 64 - 8 * number.dtype().bytes();
            return Numbers.bits(value, number.dtype()) << spare
                    == number.withMissing(missing).missingBits() << spare;
        }
        return (value instanceof Enum<?> constant ? constant.name() : value.toString()).equals(missing);
    }

    /** The values, with no copy. A null row holds zeros or an empty list. */
    @SuppressWarnings("unchecked") // An adapter always gets the same class of column.
    public C values() {
        return (C) Faces.of(adapter.inner(), ((NullableData) data()).values());
    }

    /** Whether each row holds a value. For a dense group, whether each element does. */
    public BooleanTensor present() {
        return BooleanTensor.over(((NullableData) data()).present());
    }

    /**
     * The values, with a plain one in place of each null: a number, which fills a whole tensor, or a value of the
     * component, such as a list or a record.
     */
    public C fillNull(Object value) {
        Column<C> values = values();
        ByteBuffer flags = present().flagsFor(size());
        DataBuilder fill = values.data().builder(false);
        encodePresent(value, fill);
        if (values.data() instanceof FlatData flat) {
            ByteBuffer row = ((FlatBuilder) fill).buffer();
            FlatData filled = (FlatData) flat.copy();
            for (int i = 0; i < flat.rows(); i++) {
                if (flags.get(i) == 0) {
                    Bytes.copy(row, 0, filled.values(), i * flat.width(), flat.width());
                }
            }
            return values.over(filled);
        }
        int size = size();
        return values.pick(fill.view(Lease.FOREVER), size, row -> flags.get(row) != 0 ? row : size);
    }

    /** A function of the present values as one column, which keeps their number. Nulls stay where they are. */
    public <D extends Column<D>> Masked<D> mapValues(Function<? super C, D> function) {
        BooleanTensor present = present();
        C given = values().filter(present);
        Column<D> mapped = Storage.requireSize(function.apply(given), given.size());
        ByteBuffer flags = present.copy().flagsFor(size());
        int[] picked = new int[size()];
        for (int row = 0, next = 0; row < picked.length; row++) {
            picked[row] = flags.get(row) != 0 ? next++ : -1;
        }
        return wrap(mapped, new NullableData(flags, mapped.data().take(picked)));
    }

    @Override
    void encode(@Nullable Object value, DataBuilder out) {
        if (!(out instanceof NullableBuilder nullable)) {
            throw new SchemaException("a dense group takes no plain values; use fillNull first");
        } else if (value == null || standsForNull(value, type())) {
            nullable.addBlank(1);
        } else {
            encodePresent(value, nullable.values());
            nullable.endRow();
        }
    }

    private void encodePresent(Object value, DataBuilder out) {
        if (type().nonNull() instanceof TensorType tensor
                && out instanceof FlatBuilder
                && (value instanceof Number || value instanceof Boolean)) {
            out.add(Tensors.filled(1, tensor, Numbers.bits(value, tensor.dtype())), 0, 1);
        } else {
            Untyped.write(adapter.inner(), value, out);
        }
    }

    @Override
    @Nullable
    Object decode(int row) {
        NullableData rows = (NullableData) data();
        return rows.isPresent(row) ? adapter.inner().read(rows.values(), row) : null;
    }
}
