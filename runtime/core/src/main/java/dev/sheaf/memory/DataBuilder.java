package dev.sheaf.memory;

import java.util.Objects;

/**
 * Growing buffers for one layout, for one thread at a time. A row counts only once it is whole, so after a failure
 * {@link #truncate} to the earlier count undoes it at every level.
 */
public abstract sealed class DataBuilder permits FlatBuilder, ListBuilder, StructBuilder, NullableBuilder {
    DataBuilder() {}

    public abstract int rows();

    /** The size of the rows so far, at every level. */
    public abstract long bytes();

    /** Keeps the first rows and the buffers. Views of the dropped rows must not be read again. */
    public abstract void truncate(int kept);

    /** Makes room for more rows, as far as their size is known. */
    public abstract void reserve(int more);

    /** Adds rows of zeros, empty lists or nulls. */
    public abstract void addBlank(int count);

    /** Adds the picked rows. Every copy of rows goes through here. */
    public abstract void gather(Stock stock, Picks picks);

    /** The rows so far, sharing the buffers. Adding rows does not change it. */
    public abstract Data view(Lease lease);

    /** Adds rows {@code from} up to {@code to} of a node of this layout. */
    public final void add(Data source, int from, int to) {
        Objects.checkFromToIndex(from, to, source.rows);
        Stock stock = new Stock(source, 1);
        stock.set(0, source);
        gather(stock, new Picks(new int[1], new int[] {from}, new int[] {to - from}, 1));
    }
}
