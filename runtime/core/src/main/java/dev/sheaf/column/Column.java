package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Data;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rows of one type. Every column is immutable and safe in any thread, and operations return new columns.
 *
 * <p>A column keeps its memory alive, be that heap or a mapped file, for as long as it is held. The exception is a
 * column over reused buffers, from a {@code Stacker} or {@code reuseBuffers()}: it expires with its batch, and then
 * throws {@link IllegalStateException}. {@link #copy()} always owns its data.
 *
 * @param <S> the column's own type
 */
public abstract class Column<S extends Column<S>> {
    final Adapter<?> adapter;
    private final Data data;

    Column(Adapter<?> adapter, Data data) {
        this.adapter = adapter;
        this.data = data;
    }

    final Type type() {
        return adapter.type();
    }

    final Data data() {
        data.lease().check();
        return data;
    }

    /** A column like this one, over other rows. */
    @SuppressWarnings("unchecked") // An adapter always gets the same class of column.
    S over(Data other) {
        return (S) Faces.of(adapter, other);
    }

    /** The number of rows. A tensor's rows run along its slowest axis. */
    public final int size() {
        return data().rows();
    }

    /** Rows {@code from} up to {@code to}, with no copy. */
    public final S slice(int from, int to) {
        return over(data().slice(from, to));
    }

    /** The given rows, in that order. A row may repeat. */
    public final S take(int... rows) {
        int size = size();
        for (int row : rows) {
            Objects.checkIndex(row, size);
        }
        return over(data().take(rows));
    }

    /** The rows where the mask, which has one element for each, is true. */
    public final S filter(BooleanTensor keep) {
        return over(data().take(Bits.indexes(keep.flagsFor(size()), size())));
    }

    /**
     * These rows, then the other's.
     *
     * @throws SchemaException if the types differ, as in shape, unit or vocabulary
     */
    public final S concat(S other) {
        return over(Data.concat(List.of(data(), Conform.exactly(type(), other))));
    }

    /** Each row from this column where the mask is true, and from the other where it is false. */
    public final S select(BooleanTensor keep, S other) {
        int size = size();
        if (other.size() != size) {
            throw new IllegalArgumentException("expected a column of " + size + " rows, found " + other.size());
        }
        ByteBuffer flags = keep.flagsFor(size);
        return pick(Conform.exactly(type(), other), size, row -> flags.get(row) != 0 ? row : size + row);
    }

    /** Picks {@code count} rows from these followed by some more. */
    final S pick(Data more, int count, IntUnaryOperator source) {
        int[] picked = new int[count];
        Arrays.setAll(picked, source);
        return over(Data.concat(List.of(data(), more)).take(picked));
    }

    /** The same rows in heap memory of their own. */
    public final S copy() {
        return over(data().copy());
    }

    /**
     * Whether the other is a column of the same class and type with the same rows. Floats compare bit for bit. Axis
     * names, {@code missing} values and whether a column could hold nulls do not count.
     */
    @Override
    @SuppressWarnings("EqualsGetClass") // Each class of column is final.
    public boolean equals(@Nullable Object other) {
        return other != null
                && other.getClass() == getClass()
                && Conform.alike(type().nonNull(), ((Column<?>) other).type().nonNull())
                && Equality.same(data(), ((Column<?>) other).data());
    }

    @Override
    public int hashCode() {
        return Equality.hash(data());
    }

    /** The type and the first rows. */
    @Override
    public String toString() {
        return Printing.column(type(), data());
    }
}
