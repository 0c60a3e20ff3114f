package dev.sheaf.memory;

import java.util.Arrays;

/** Builds {@link StructData}: add one row to each child, then call {@link #endRow()}. */
public final class StructBuilder extends DataBuilder {
    private final DataBuilder[] children;
    private int rows;

    StructBuilder(DataBuilder[] children) {
        this.children = children;
    }

    public DataBuilder child(int index) {
        return children[index];
    }

    public void endRow() {
        rows++;
    }

    /** The first child that lacks the row under way, or -1. After a failure, that is the one that failed. */
    public int unfinishedChild() {
        for (int i = 0; i < children.length; i++) {
            if (children[i].rows() == rows) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public long bytes() {
        long total = 0;
        for (DataBuilder child : children) {
            total += child.bytes();
        }
        return total;
    }

    @Override
    public void truncate(int kept) {
        for (DataBuilder child : children) {
            child.truncate(kept);
        }
        rows = kept;
    }

    @Override
    public void reserve(int more) {
        for (DataBuilder child : children) {
            child.reserve(more);
        }
    }

    @Override
    public void addBlank(int count) {
        for (DataBuilder child : children) {
            child.addBlank(count);
        }
        rows += count;
    }

    @Override
    public void gather(Stock stock, Picks picks) {
        for (int i = 0; i < children.length; i++) {
            children[i].gather(stock.nested[i], picks);
        }
        rows += picks.rows();
    }

    @Override
    public StructData view(Lease lease) {
        Data[] views = new Data[children.length];
        Arrays.setAll(views, i -> children[i].view(lease));
        return new StructData(rows, views);
    }
}
