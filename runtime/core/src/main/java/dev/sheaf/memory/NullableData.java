package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rows that may be null: a flag of one byte for each, 1 where present, over values of as many rows. In a column the
 * value under a null is blank (zeros, an empty list); in a stored chunk it is whatever the file held.
 */
public final class NullableData extends Data {
    private final @Nullable ByteBuffer flags;
    private final Data values;

    /** With no flags, every row is present. */
    public NullableData(@Nullable ByteBuffer flags, Data values) {
        this(flags, values, values.lease());
    }

    public NullableData(@Nullable ByteBuffer flags, Data values, Lease lease) {
        super(values.rows, lease);
        this.flags = flags == null ? null : Bytes.slice(flags, 0, rows);
        this.values = values;
    }

    /** The node's values if it is nullable, else the node. */
    public static Data unwrap(Data data) {
        return data instanceof NullableData nullable ? nullable.values : data;
    }

    /** The flags, or null if every row is known to be present. */
    public @Nullable ByteBuffer flags() {
        return flags;
    }

    public Data values() {
        return values;
    }

    public boolean isPresent(int row) {
        return flags == null || Bytes.getByte(flags, row) != 0;
    }

    public int nullCount() {
        return flags == null ? 0 : rows - Bits.count(flags, rows);
    }

    /** The flags as rows of width 1. */
    public FlatData present() {
        if (flags != null) {
            return new FlatData(rows, 1, flags, lease());
        }
        FlatData all = FlatData.allocate(rows, 1);
        Bytes.fill(all.values(), 0, rows, (byte) 1);
        return all;
    }

    /** The same flags over other values of as many rows. */
    public NullableData withValues(Data other) {
        return new NullableData(flags, other, lease() == Lease.FOREVER ? other.lease() : lease());
    }

    /** The same rows with a blank under each null. It copies the values if there is one. */
    public NullableData blanked() {
        if (nullCount() == 0) {
            return this;
        }
        int[] picked = new int[rows];
        Arrays.setAll(picked, row -> isPresent(row) ? row : -1);
        return withValues(values.take(picked));
    }

    @Override
    public NullableBuilder builder(boolean direct) {
        return new NullableBuilder(values.builder(direct), direct);
    }

    @Override
    public long bytes(int from, int to) {
        return values.bytes(from, to) + (to - from);
    }

    @Override
    public NullableData relocate(UnaryOperator<ByteBuffer> move) {
        return new NullableData(flags == null ? null : move.apply(flags), values.relocate(move));
    }

    @Override
    NullableData cut(int from, int to) {
        return new NullableData(flags == null ? null : flags.slice(from, to - from), values.cut(from, to), lease());
    }

    @Override
    @Nullable
    ByteBuffer ownBuffer() {
        return flags;
    }

    @Override
    List<Data> nested() {
        return List.of(values);
    }
}
