package dev.sheaf.memory;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rows of one width in bytes: numbers, whole tensors, codes. A boolean takes one byte, 0 or 1. */
public final class FlatData extends Data {
    private final int width;
    private final ByteBuffer values;
    private volatile @Nullable Buffer typed;

    public FlatData(int rows, int width, ByteBuffer values) {
        this(rows, width, values, Lease.FOREVER);
    }

    /** Takes the first {@code rows * width} bytes of the buffer. */
    public FlatData(int rows, int width, ByteBuffer values, Lease lease) {
        super(rows, lease);
        this.width = width;
        this.values = Bytes.slice(values, 0, Bytes.checkSize((long) rows * width));
    }

    /** Zeroed rows, for the caller to fill before it shares them. */
    public static FlatData allocate(int rows, int width) {
        return new FlatData(rows, width, Bytes.allocate((long) rows * width));
    }

    public int width() {
        return width;
    }

    public ByteBuffer values() {
        return values;
    }

    /** The same bytes, cut into other rows. */
    public FlatData reshape(int newRows, int newWidth) {
        return new FlatData(newRows, newWidth, values, lease());
    }

    /** The values as a typed buffer, which is kept so that bulk reads allocate nothing. */
    <T extends Buffer> T typed(Class<T> type, Function<ByteBuffer, T> view) {
        Buffer known = typed;
        if (!type.isInstance(known)) {
            known = view.apply(values);
            typed = known;
        }
        return type.cast(known);
    }

    @Override
    public FlatBuilder builder(boolean direct) {
        return new FlatBuilder(width, direct);
    }

    @Override
    public long bytes(int from, int to) {
        return (long) (to - from) * width;
    }

    @Override
    public FlatData relocate(UnaryOperator<ByteBuffer> move) {
        return new FlatData(rows, width, move.apply(values));
    }

    @Override
    FlatData cut(int from, int to) {
        return new FlatData(to - from, width, values.slice(from * width, (to - from) * width), lease());
    }

    @Override
    ByteBuffer ownBuffer() {
        return values;
    }

    @Override
    List<Data> nested() {
        return List.of();
    }
}
