package dev.sheaf.memory;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds {@link FlatData}: {@link #claim} room, write to {@link #buffer()}, then {@link #advance}. */
public final class FlatBuilder extends DataBuilder {
    private static final ByteBuffer EMPTY = Bytes.allocate(0);
    private static final ByteBuffer EMPTY_DIRECT = ByteBuffer.allocateDirect(0).order(ByteOrder.LITTLE_ENDIAN);

    private final int width;
    private final boolean direct;
    private ByteBuffer buffer;
    private int rows;
    private int room;
    private @Nullable Buffer typed;

    /** Written only so that the loads which warm the cache are not optimized away. */
    @SuppressWarnings("unused")
    private int touched;

    public FlatBuilder(int width, boolean direct) {
        this.width = width;
        this.direct = direct;
        this.buffer = direct ? EMPTY_DIRECT : EMPTY;
    }

    public int width() {
        return width;
    }

    /** The current buffer, which {@link #claim} may replace. */
    public ByteBuffer buffer() {
        return buffer;
    }

    /** Makes room for more rows and returns the byte index of the first. Their bytes are not cleared. */
    public int claim(int more) {
        if (more > room - rows) {
            grow(((long) rows + more) * width, more);
        }
        return rows * width;
    }

    /** Counts claimed rows as written. */
    public void advance(int count) {
        rows += count;
    }

    private void grow(long needed, int more) {
        Bytes.checkSize((long) rows + more);
        int size = (int) Math.max(Bytes.checkSize(needed), Math.min(2L * buffer.capacity(), Bytes.MAX));
        ByteBuffer larger = direct ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size);
        buffer = larger.order(ByteOrder.LITTLE_ENDIAN).put(0, buffer, 0, rows * width);
        typed = null;
        room = width == 0 ? Bytes.MAX : size / width;
    }

    public void addByte(byte value) {
        int at = claim(1);
        buffer.put(at, value);
        rows++;
    }

    public void addShort(short value) {
        int at = claim(1);
        Bytes.putShort(buffer, at, value);
        rows++;
    }

    public void addInt(int value) {
        int at = claim(1);
        Bytes.putInt(buffer, at, value);
        rows++;
    }

    public void addLong(long value) {
        int at = claim(1);
        Bytes.putLong(buffer, at, value);
        rows++;
    }

    /** Adds a row of 1, 2, 4 or 8 bytes. */
    public void addBits(long bits) {
        int at = claim(1);
        Bytes.putBits(buffer, at, width, bits);
        rows++;
    }

    /** The buffer as a typed one, which is kept so that bulk writes allocate nothing. */
    <T extends Buffer> T typed(Class<T> type, Function<ByteBuffer, T> view) {
        if (!type.isInstance(typed)) {
            typed = view.apply(buffer);
        }
        return type.cast(typed);
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public long bytes() {
        return (long) rows * width;
    }

    @Override
    public void truncate(int kept) {
        rows = kept;
    }

    @Override
    public void reserve(int more) {
        claim(more);
    }

    @Override
    public void addBlank(int count) {
        int at = claim(count);
        if (count == 1 && width <= 8 && Integer.bitCount(width) == 1) {
            Bytes.putBits(buffer, at, width, 0);
        } else {
            Bytes.fill(buffer, at, count * width, (byte) 0);
        }
        rows += count;
    }

    @Override
    public void gather(Stock stock, Picks picks) {
        int total = picks.rows();
        int at = claim(total);
        if (picks.lengths() == null && (width == 4 || width == 8)) {
            gatherWords(stock.buffers, picks, at);
        } else {
            gatherRuns(stock.buffers, picks, at);
        }
        rows += total;
    }

    private void gatherWords(ByteBuffer[] sources, Picks picks, int at) {
        int[] slots = picks.slots();
        int[] starts = picks.starts();
        ByteBuffer out = buffer;
        if (width == 4) {
            for (int i = 0; i < picks.count(); i++) {
                Bytes.putInt(out, at + i * 4, Bytes.getInt(sources[slots[i]], starts[i] * 4));
            }
        } else {
            for (int i = 0; i < picks.count(); i++) {
                Bytes.putLong(out, at + i * 8, Bytes.getLong(sources[slots[i]], starts[i] * 8));
            }
        }
    }

    private void gatherRuns(ByteBuffer[] sources, Picks picks, int at) {
        int[] slots = picks.slots();
        int[] starts = picks.starts();
        // A tight loop of loads lets the cache misses overlap, which the copies below cannot.
        int sum = 0;
        for (int i = 0; i < picks.count(); i++) {
            int size = picks.length(i) * width;
            if (size >= 4) {
                ByteBuffer source = sources[slots[i]];
                sum += Bytes.getInt(source, starts[i] * width) + Bytes.getInt(source, starts[i] * width + size - 4);
            }
        }
        touched = sum;
        for (int i = 0; i < picks.count(); i++) {
            int size = picks.length(i) * width;
            Bytes.copy(sources[slots[i]], starts[i] * width, buffer, at, size);
            at += size;
        }
    }

    @Override
    public FlatData view(Lease lease) {
        return new FlatData(rows, width, buffer, lease);
    }
}
