package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Rows that are each a run of a child's rows. The {@code rows + 1} offsets are 32-bit, never fall, stay within the
 * child, and need not start at 0. Text and binary are lists over a {@link FlatData} of width 1.
 */
public final class ListData extends Data {
    private final ByteBuffer offsets;
    private final Data child;

    public ListData(int rows, ByteBuffer offsets, Data child) {
        this(rows, offsets, child, child.lease());
    }

    /** The caller has checked the offsets. */
    public ListData(int rows, ByteBuffer offsets, Data child, Lease lease) {
        super(rows, lease);
        this.offsets = Bytes.slice(offsets, 0, Bytes.checkSize(4L * rows + 4));
        this.child = child;
    }

    /** No rows, over the layout of a child. */
    public static ListData empty(Data child) {
        return new ListData(0, Bytes.allocate(4), child);
    }

    /** Rows that each hold {@code length} of the child's. */
    public static ListData regular(int rows, int length, Data child) {
        ByteBuffer offsets = Bytes.allocate(4L * rows + 4);
        for (int row = 0; row <= rows; row++) {
            Bytes.putInt(offsets, row * 4, row * length);
        }
        return new ListData(rows, offsets, child);
    }

    public ByteBuffer offsets() {
        return offsets;
    }

    /** The whole child, which {@link #offset} indexes. */
    public Data child() {
        return child;
    }

    /** Where a row starts in the child; for {@code rows()}, where the last one ends. */
    public int offset(int row) {
        return Bytes.getInt(offsets, row * 4);
    }

    /** The {@code count + 1} offsets around consecutive rows. */
    public int[] offsets(int from, int count) {
        int[] some = new int[count + 1];
        offsets.asIntBuffer().get(from, some);
        return some;
    }

    public int length(int row) {
        return offset(row + 1) - offset(row);
    }

    /** The part of the child that these rows cover. */
    public Data values() {
        return child.slice(offset(0), offset(rows));
    }

    /** The same rows over {@link #values()}, with offsets from 0. It copies at most the offsets. */
    public ListData rebased() {
        int first = offset(0);
        if (first == 0) {
            return new ListData(rows, offsets, values(), lease());
        }
        ByteBuffer moved = Bytes.allocate(offsets.limit());
        for (int row = 0; row <= rows; row++) {
            Bytes.putInt(moved, row * 4, offset(row) - first);
        }
        return new ListData(rows, moved, values(), lease());
    }

    /** The same offsets over another child of as many rows. */
    public ListData withChild(Data other) {
        return new ListData(rows, offsets, other, lease() == Lease.FOREVER ? other.lease() : lease());
    }

    @Override
    public ListBuilder builder(boolean direct) {
        return new ListBuilder(child.builder(direct), direct);
    }

    @Override
    public long bytes(int from, int to) {
        return 4L * (to - from + 1L) + child.bytes(offset(from), offset(to));
    }

    @Override
    public ListData relocate(UnaryOperator<ByteBuffer> move) {
        return new ListData(rows, move.apply(offsets), child.relocate(move));
    }

    @Override
    ListData cut(int from, int to) {
        return new ListData(to - from, offsets.slice(from * 4, (to - from + 1) * 4), child, lease());
    }

    @Override
    ByteBuffer ownBuffer() {
        return offsets;
    }

    @Override
    List<Data> nested() {
        return List.of(child);
    }
}
