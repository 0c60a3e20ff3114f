package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Lease;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A column of single values, with the operations that numbers, strings, categories and quantities share. A plain value
 * is read in the column's type, and one that does not fit is a {@link BadValueException}; a column of another type is a
 * {@link SchemaException}. Immutable and safe in any thread; {@link Column} says who owns its memory.
 *
 * <p>In sets and in sorting, null equals null and NaN equals NaN. Both sort last, and neither is less or greater than
 * anything. Strings sort by code point.
 *
 * @param <I> the plain values that it takes
 * @param <V> the values that it gives
 * @param <S> the column's own type
 */
public abstract sealed class ValueColumn<I, V extends @Nullable Object, S extends ValueColumn<I, V, S>>
        extends Column<S> permits TensorColumn, ScalarColumn, QuantityColumn, Masked {
    ValueColumn(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }

    /** Adds a plain value to a builder of this column's layout. */
    abstract void encode(@Nullable Object value, DataBuilder out);

    /** A row as a plain value. */
    @Nullable
    Object decode(int row) {
        return adapter.read(data(), row);
    }

    /** A null array is what a lone {@code null} argument becomes. */
    private Data encodeAll(@Nullable Object @Nullable [] values) {
        DataBuilder out = data().builder(false);
        for (Object value : values == null ? new Object[1] : values) {
            encode(value, out);
        }
        return out.view(Lease.FOREVER);
    }

    private Data encodeOne(@Nullable Object value) {
        return encodeAll(new Object[] {value});
    }

    /** These rows, then the values. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final S append(@Nullable I... values) {
        return over(Data.concat(List.of(data(), encodeAll(values))));
    }

    /** These rows with one replaced. */
    public final S with(int row, @Nullable I value) {
        int size = size();
        Objects.checkIndex(row, size);
        return pick(encodeOne(value), size, at -> at == row ? size : at);
    }

    /** Each row where the mask is true, and the value where it is false. {@link #select} takes a column instead. */
    public S where(BooleanTensor keep, @Nullable I other) {
        int size = size();
        ByteBuffer flags = keep.flagsFor(size);
        return pick(encodeOne(other), size, row -> flags.get(row) != 0 ? row : size);
    }

    /** Runs a test of single values, which a tensor spreads over its elements. */
    BooleanTensor test(Function<ValueColumn<I, V, S>, BooleanTensor> test) {
        return test.apply(this);
    }

    /** Whether each row equals one of the values. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final BooleanTensor isIn(@Nullable I... values) {
        return test(column -> column.foundIn(column.encodeAll(values)));
    }

    private BooleanTensor foundIn(Data set) {
        int[] firsts = Keys.of(type(), Data.concat(List.of(set, data()))).firsts();
        return BooleanTensor.of(size(), row -> firsts[set.rows() + row] < set.rows());
    }

    /** Whether each row is less than the value. */
    public final BooleanTensor lessThan(I value) {
        return test(column -> column.compared(value, order -> order < 0));
    }

    /** Whether each row is less than or equal to the value. */
    public final BooleanTensor atMost(I value) {
        return test(column -> column.compared(value, order -> order <= 0));
    }

    /** Whether each row is greater than the value. */
    public final BooleanTensor greaterThan(I value) {
        return test(column -> column.compared(value, order -> order > 0));
    }

    /** Whether each row is greater than or equal to the value. */
    public final BooleanTensor atLeast(I value) {
        return test(column -> column.compared(value, order -> order >= 0));
    }

    private BooleanTensor compared(I value, IntPredicate accepts) {
        Keys.requireOrder(type());
        int size = size();
        Keys keys = Keys.of(type(), Data.concat(List.of(data(), encodeOne(value))));
        return BooleanTensor.of(
                size, row -> keys.isOrdered(row) && keys.isOrdered(size) && accepts.test(keys.compare(row, size)));
    }

    /** The rows in rising order. */
    public final S sorted() {
        return take(sortOrder());
    }

    /** The indexes of the rows in rising order, for {@link #take}. Equal rows keep their order. */
    public final int[] sortOrder() {
        Keys.requireOrder(type());
        return Keys.of(type(), data()).order();
    }

    /** Each value once, in the order of first appearance. */
    public final S unique() {
        int[] firsts = Keys.of(type(), data()).firsts();
        return filter(BooleanTensor.of(firsts.length, row -> firsts[row] == row));
    }

    /** Each value of either column once, in the order of first appearance. */
    public final S union(S other) {
        return concat(other).unique();
    }

    /** Each value that the other has too, once. */
    public final S intersection(S other) {
        return filter(foundIn(Conform.exactly(type(), other))).unique();
    }

    /** Each value that the other lacks, once. */
    public final S difference(S other) {
        return filter(foundIn(Conform.exactly(type(), other)).not()).unique();
    }

    /** The values, in an unmodifiable list that owns them. */
    @SuppressWarnings("unchecked") // Each class names what its adapter reads.
    public List<V> toList() {
        List<@Nullable Object> values = new ArrayList<>(size());
        for (int row = 0; row < size(); row++) {
            values.add(decode(row));
        }
        return (List<V>) Collections.unmodifiableList(values);
    }
}
