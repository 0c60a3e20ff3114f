package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** Builds {@link ListData}: add a row's elements to {@link #child()}, then call {@link #endRow()}. */
public final class ListBuilder extends DataBuilder {
    private static final int FEW = 32;
    private static final int BLOCK = 1024;

    private final FlatBuilder offsets;
    private final DataBuilder child;
    private int[] childStarts = {};
    private int[] childLengths = {};
    private int[] block = {};

    public ListBuilder(DataBuilder child, boolean direct) {
        this.child = child;
        this.offsets = new FlatBuilder(4, direct);
        offsets.addInt(0);
    }

    public DataBuilder child() {
        return child;
    }

    /** Where the first row starts, and then where each ends. */
    public FlatBuilder offsets() {
        return offsets;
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
        stock.touch(picks, 4);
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
            if (length == 1) {
                Bytes.putInt(out, at, end + childLengths[i]);
            } else if (length < FEW) {
                for (int row = 0; row < length; row++) {
                    int offset = Bytes.getInt(stock.buffers[slots[i]], (starts[i] + row + 1) * 4);
                    Bytes.putInt(out, at + row * 4, offset - childStarts[i] + end);
                }
            } else {
                shift(stock.buffers[slots[i]], starts[i] + 1, length, end - childStarts[i], at / 4);
            }
            end += childLengths[i];
            at += 4 * length;
        }
        offsets.advance(total);
    }

    /** Copies offsets with a constant added, through an array, where the JIT adds many at once. */
    private void shift(ByteBuffer source, int from, int count, int by, int to) {
        IntBuffer in = source.asIntBuffer();
        IntBuffer out = offsets.typed(IntBuffer.class, ByteBuffer::asIntBuffer);
        if (block.length < Math.min(count, BLOCK)) {
            block = new int[Math.min(count, BLOCK)];
        }
        for (int done = 0; done < count; done += BLOCK) {
            int size = Math.min(BLOCK, count - done);
            in.get(from + done, block, 0, size);
            for (int i = 0; i < size; i++) {
                block[i] += by;
            }
            out.put(to + done, block, 0, size);
        }
    }

    @Override
    public ListData view(Lease lease) {
        return new ListData(rows(), offsets.buffer(), child.view(lease), lease);
    }
}
