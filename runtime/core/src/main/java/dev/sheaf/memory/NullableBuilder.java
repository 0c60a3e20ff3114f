package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Builds {@link NullableData}: add a row to {@link #values()} and call {@link #endRow()}, or add a blank for null. */
public final class NullableBuilder extends DataBuilder {
    private final FlatBuilder flags;
    private final DataBuilder values;
    private int rows;

    /** The null rows that have no flag yet. Flags are written late and in bulk, so a present row touches less memory. */
    private int[] nulls = {};

    private int pending;

    public NullableBuilder(DataBuilder values, boolean direct) {
        this.flags = new FlatBuilder(1, direct);
        this.values = values;
    }

    public DataBuilder values() {
        return values;
    }

    public void endRow() {
        rows++;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public long bytes() {
        return rows + values.bytes();
    }

    @Override
    public void truncate(int kept) {
        while (pending > 0 && nulls[pending - 1] >= kept) {
            pending--;
        }
        flags.truncate(Math.min(kept, flags.rows()));
        rows = kept;
        values.truncate(kept);
    }

    @Override
    public void reserve(int more) {
        flags.reserve(more);
        values.reserve(more);
    }

    @Override
    public void addBlank(int count) {
        values.addBlank(count);
        if (count == 1) {
            if (pending == nulls.length) {
                nulls = Arrays.copyOf(nulls, 2 * pending + 8);
            }
            nulls[pending++] = rows;
        } else {
            writeFlags();
            flags.addBlank(count);
        }
        rows += count;
    }

    private void writeFlags() {
        int count = rows - flags.rows();
        int at = flags.claim(count);
        Bytes.fill(flags.buffer(), at, count, (byte) 1);
        for (; pending > 0; pending--) {
            flags.buffer().put(nulls[pending - 1], (byte) 0);
        }
        flags.advance(count);
    }

    @Override
    public void gather(Stock stock, Picks picks) {
        values.gather(stock.nested[0], picks);
        writeFlags();
        int total = picks.rows();
        int at = flags.claim(total);
        stock.touch(picks, 1);
        ByteBuffer out = flags.buffer();
        for (int i = 0; i < picks.count(); i++) {
            ByteBuffer source = stock.buffers[picks.slots()[i]];
            int length = picks.length(i);
            if (source == null) {
                Bytes.fill(out, at, length, (byte) 1);
            } else {
                Bytes.copy(source, picks.starts()[i], out, at, length);
            }
            at += length;
        }
        flags.advance(total);
        rows += total;
    }

    @Override
    public NullableData view(Lease lease) {
        writeFlags();
        return new NullableData(flags.buffer(), values.view(lease), lease);
    }
}
