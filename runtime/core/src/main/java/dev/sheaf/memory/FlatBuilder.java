package dev.sheaf.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds {@link FlatData}: {@link #claim} room, write to {@link #buffer()}, then {@link #advance}. */
public final class FlatBuilder extends DataBuilder {
    private static final byte[] NO_BYTES = {};
    private static final ByteBuffer EMPTY = Bytes.allocate(0);
    private static final ByteBuffer EMPTY_DIRECT = ByteBuffer.allocateDirect(0).order(ByteOrder.LITTLE_ENDIAN);

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final int width;
    private boolean direct;
    private ByteBuffer buffer;
    private int rows;
    private int room;
    private @Nullable Buffer typed;

    /** The buffer's array, or an empty one. */
    private byte[] array = NO_BYTES;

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
        resize((int) Math.max(Bytes.checkSize(needed), Math.min(2L * buffer.capacity(), Bytes.MAX)));
    }

    private void resize(int size) {
        byte[] bytes = direct ? NO_BYTES : new byte[size];
        ByteBuffer larger = direct ? ByteBuffer.allocateDirect(size) : ByteBuffer.wrap(bytes);
        buffer = larger.order(ByteOrder.LITTLE_ENDIAN).put(0, buffer, 0, rows * width);
        array = bytes;
        typed = null;
        room = width == 0 ? Bytes.MAX : size / width;
    }

    /** Goes on in heap buffers, where rows of a few bytes are quicker to add. */
    public void moveToHeap() {
        direct = false;
        resize(rows * width);
    }

    public void addByte(byte value) {
        addBits(value);
    }

    public void addShort(short value) {
        addBits(value);
    }

    public void addInt(int value) {
        addBits(value);
    }

    public void addLong(long value) {
        addBits(value);
    }

    /** Adds a row of 1, 2, 4 or 8 bytes. */
    public void addBits(long bits) {
        int at = rows * width;
        // One store for every width: what lies past the row is free. Small code is what the JIT inlines.
        if (at <= array.length - Long.BYTES) {
            WORD.set(array, at, bits);
        } else {
            putBits(bits);
        }
        rows++;
    }

    private void putBits(long bits) {
        int at = claim(1);
        Bytes.putBits(buffer, at, width, bits);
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
        if (count == 1 && width <= 8 && Integer.bitCount(width) == 1) {
            addBits(0);
        } else {
            int at = claim(count);
            Bytes.fill(buffer, at, count * width, (byte) 0);
            rows += count;
        }
    }

    @Override
    public void gather(Stock stock, Picks picks) {
        int total = picks.rows();
        int at = claim(total);
        stock.touch(picks, width);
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
