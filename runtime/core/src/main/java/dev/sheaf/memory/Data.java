package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Immutable rows in one of a few layouts that nest. A node has at most one buffer of its own, which is read by index,
 * little-endian, from 0 to its limit; its position is never used or moved, so threads can share it.
 */
public abstract sealed class Data permits FlatData, ListData, StructData, NullableData, FixedListData, DictionaryData {
    final int rows;
    private final Lease lease;

    Data(int rows, Lease lease) {
        this.rows = rows;
        this.lease = lease;
    }

    public final int rows() {
        return rows;
    }

    public final Lease lease() {
        return lease;
    }

    /** Rows {@code from} up to {@code to}, sharing the buffers. */
    public final Data slice(int from, int to) {
        Objects.checkFromToIndex(from, to, rows);
        return from == 0 && to == rows ? this : cut(from, to);
    }

    /** The given rows, in new heap buffers. A row may repeat; -1 gives a blank row. */
    public Data take(int[] picked) {
        int[] slots = new int[picked.length];
        int[] starts = picked;
        Stock stock = new Stock(this, 2);
        stock.set(0, this);
        for (int i = 0; i < picked.length; i++) {
            if (picked[i] != -1) {
                Objects.checkIndex(picked[i], rows);
                continue;
            }
            if (starts == picked) {
                starts = picked.clone();
                DataBuilder blank = builder(false);
                blank.addBlank(1);
                stock.set(1, blank.view(Lease.FOREVER));
            }
            slots[i] = 1;
            starts[i] = 0;
        }
        DataBuilder out = builder(false);
        out.gather(stock, new Picks(slots, starts, null, picked.length));
        return out.view(Lease.FOREVER);
    }

    /** The same rows in new heap buffers, with offsets that start at 0. */
    public final Data copy() {
        return concat(List.of(this));
    }

    /** One or more nodes of the same layout, end to end, in new heap buffers. */
    public static Data concat(List<? extends Data> parts) {
        int count = parts.size();
        Stock stock = new Stock(parts.get(0), count);
        int[] lengths = new int[count];
        for (int i = 0; i < count; i++) {
            stock.set(i, parts.get(i));
            lengths[i] = parts.get(i).rows;
        }
        DataBuilder out = parts.get(0).builder(false);
        out.gather(stock, new Picks(IntStream.range(0, count).toArray(), new int[count], lengths, count));
        return out.view(Lease.FOREVER);
    }

    /** An empty builder of this layout, over direct or heap buffers. */
    public abstract DataBuilder builder(boolean direct);

    /** The size of these rows in bytes, at every level. */
    public final long bytes() {
        return bytes(0, rows);
    }

    /** The size of a {@link #slice}. */
    public abstract long bytes(int from, int to);

    /** The same rows with each buffer replaced by one of equal content, as when they move off the heap. */
    public abstract Data relocate(UnaryOperator<ByteBuffer> move);

    abstract Data cut(int from, int to);

    abstract @Nullable ByteBuffer ownBuffer();

    abstract List<Data> nested();
}
