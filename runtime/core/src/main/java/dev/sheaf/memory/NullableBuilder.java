package dev.sheaf.memory;

import java.nio.ByteBuffer;

/** Builds {@link NullableData}: add a row to {@link #values()} and call {@link #endRow()}, or add a blank for null. */
public final class NullableBuilder extends DataBuilder {
    private final FlatBuilder flags;
    private final DataBuilder values;

    public NullableBuilder(DataBuilder values, boolean direct) {
        this.flags = new FlatBuilder(1, direct);
        this.values = values;
    }

    public DataBuilder values() {
        return values;
    }

    public void endRow() {
        flags.addByte((byte) 1);
    }

    @Override
    public int rows() {
        return flags.rows();
    }

    @Override
    public long bytes() {
        return flags.bytes() + values.bytes();
    }

    @Override
    public void truncate(int kept) {
        flags.truncate(kept);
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
        flags.addBlank(count);
    }

    @Override
    public void gather(Stock stock, Picks picks) {
        values.gather(stock.nested[0], picks);
        int total = picks.rows();
        int at = flags.claim(total);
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
    }

    @Override
    public NullableData view(Lease lease) {
        return new NullableData(flags.buffer(), values.view(lease), lease);
    }
}
