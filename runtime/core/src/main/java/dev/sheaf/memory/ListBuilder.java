package dev.sheaf.memory;

import java.nio.ByteBuffer;

/** Builds {@link ListData}: add a row's elements to {@link #child()}, then call {@link #endRow()}. */
public final class ListBuilder extends DataBuilder {
    private final FlatBuilder offsets;
    private final DataBuilder child;
    private int[] childStarts = {};
    private int[] childLengths = {};

    public ListBuilder(DataBuilder child, boolean direct) {
        this.child = child;
        this.offsets = new FlatBuilder(4, direct);
        offsets.addInt(0);
    }

    public DataBuilder child() {
        return child;
    }

    public void endRow() {
        offsets.addInt(child.rows());
    }

    @Override
    public int rows() {
        return offsets.rows() - 1;
    }

    @Override
    public long bytes() {
        return offsets.bytes() + child.bytes();
    }

    @Override
    public void truncate(int kept) {
        offsets.truncate(kept + 1);
        child.truncate(Bytes.getInt(offsets.buffer(), kept * 4));
    }

    @Override
    public void reserve(int more) {
        offsets.reserve(more);
    }

    @Override
    public void addBlank(int count) {
        for (int i = 0; i < count; i++) {
            endRow();
        }
    }

    @Override
    public void gather(Stock stock, Picks picks) {
        int count = picks.count();
        if (childStarts.length < count) {
            childStarts = new int[count];
            childLengths = new int[count];
        }
        int[] slots = picks.slots();
        int[] starts = picks.starts();
        for (int i = 0; i < count; i++) {
            ByteBuffer source = stock.buffers[slots[i]];
            int first = Bytes.getInt(source, starts[i] * 4);
            childStarts[i] = first;
            childLengths[i] = Bytes.getInt(source, (starts[i] + picks.length(i)) * 4) - first;
        }
        int end = child.rows();
        child.gather(stock.nested[0], new Picks(slots, childStarts, childLengths, count));

        int total = picks.rows();
        int at = offsets.claim(total);
        ByteBuffer out = offsets.buffer();
        for (int i = 0; i < count; i++) {
            int length = picks.length(i);
            for (int row = 1; row < length; row++, at += 4) {
                int offset = Bytes.getInt(stock.buffers[slots[i]], (starts[i] + row) * 4);
                Bytes.putInt(out, at, offset - childStarts[i] + end);
            }
            end += childLengths[i];
            if (length > 0) {
                Bytes.putInt(out, at, end);
                at += 4;
            }
        }
        offsets.advance(total);
    }

    @Override
    public ListData view(Lease lease) {
        return new ListData(rows(), offsets.buffer(), child.view(lease), lease);
    }
}
