package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.NullableAdapter;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.NullableBuilder;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.NullableType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A column of Java objects that holds its own nulls, if its component may be null. Immutable and safe in any thread;
 * {@link Column} says who owns its memory.
 *
 * @param <I> the plain values that it takes
 * @param <V> the values that it gives
 * @param <S> the column's own type
 */
public abstract sealed class ScalarColumn<I, V, S extends ScalarColumn<I, V, S>> extends ValueColumn<I, @Nullable V, S>
        permits StringColumn, LabelColumn, CategoryColumn, ObjectColumn {
    ScalarColumn(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }

    /** A column of values, which can hold nulls if one of them is null. */
    static Column<?> of(Adapter<?> value, List<? extends @Nullable Object> values) {
        Adapter<?> adapter = values.stream().anyMatch(Objects::isNull) ? NullableAdapter.of(value) : value;
        @Nullable Object[] all = values.toArray();
        ScalarColumn<?, ?, ?> empty =
                (ScalarColumn<?, ?, ?>) Faces.of(adapter, adapter.type().empty());
        return empty.generate(all.length, row -> all[row]);
    }

    /** The adapter of the plain values. */
    Adapter<?> valueAdapter() {
        return Faces.valueOf(adapter);
    }

    /** The same rows under another adapter of the same layout, as nullable as these. */
    final Column<?> as(Adapter<?> value, Data values) {
        return data() instanceof NullableData nullable
                ? Faces.of(NullableAdapter.of(value), nullable.withValues(values))
                : Faces.of(value, values);
    }

    /** The rows, blank where they are null. */
    final Data values() {
        return NullableData.unwrap(data());
    }

    final boolean isNull(int row) {
        return data() instanceof NullableData nullable && !nullable.isPresent(row);
    }

    @Override
    final void encode(@Nullable Object value, DataBuilder out) {
        if (!(out instanceof NullableBuilder nullable)) {
            encodePresent(Adapter.require(value), out);
        } else if (value == null || Masked.standsForNull(value, type())) {
            nullable.addBlank(1);
        } else {
            encodePresent(value, nullable.values());
            nullable.endRow();
        }
    }

    void encodePresent(Object value, DataBuilder out) {
        Untyped.write(valueAdapter(), value, out);
    }

    @Override
    final @Nullable Object decode(int row) {
        return isNull(row) ? null : valueAdapter().read(values(), row);
    }

    /** The value in a row, or null. */
    @SuppressWarnings("unchecked") // Each class names what its adapter reads.
    public final @Nullable V get(int row) {
        return (V) decode(Objects.checkIndex(row, size()));
    }

    /** Whether each row holds a value. */
    public final BooleanTensor present() {
        return BooleanTensor.over(
                (data() instanceof NullableData nullable ? nullable : new NullableData(null, data())).present());
    }

    /** The same rows with a value in place of each null, in a column that cannot hold one. */
    @SuppressWarnings("unchecked") // Nullable or not, the class is the same.
    public final S fillNull(I value) {
        return ((S) Faces.of(Faces.valueOf(adapter), values())).where(present(), value);
    }

    /** The same rows in a column that can hold nulls. */
    @SuppressWarnings("unchecked") // Nullable or not, the class is the same.
    public final S nullable() {
        return (S)
                (type() instanceof NullableType
                        ? this
                        : Faces.of(NullableAdapter.of(adapter), new NullableData(null, data())));
    }

    /** A function of each value. A null stays null, and the function never sees it. */
    public final S map(Function<? super V, ? extends @Nullable I> function) {
        return generate(size(), row -> {
            V value = get(row);
            return value == null ? null : function.apply(value);
        });
    }

    /** A column like this one, of a plain value for each row. A refusal names its row. */
    final S generate(int rows, IntFunction<@Nullable Object> values) {
        DataBuilder out = data().builder(false);
        for (int row = 0; row < rows; row++) {
            try {
                encode(values.apply(row), out);
            } catch (BadValueException e) {
                throw e.at("", row);
            }
        }
        return over(out.view(Lease.FOREVER));
    }
}
