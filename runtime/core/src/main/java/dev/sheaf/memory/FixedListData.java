package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Arrow's fixed-size list: each row is {@code length} rows of a child. Only stored chunks have it; a column holds a
 * tensor as one wide {@link FlatData}. Copies of it are plain {@link ListData}.
 */
public final class FixedListData extends Data {
    private final int length;
    private final Data child;

    /** The child has exactly {@code rows * length} rows. */
    public FixedListData(int rows, int length, Data child) {
        super(rows, child.lease());
        this.length = length;
        this.child = child;
    }

    public int length() {
        return length;
    }

    public Data child() {
        return child;
    }

    /** The same rows with their offsets written out. */
    public ListData asList() {
        return ListData.regular(rows, length, child);
    }

    @Override
    public ListBuilder builder(boolean direct) {
        return new ListBuilder(child.builder(direct), direct);
    }

    @Override
    public long bytes(int from, int to) {
        return child.bytes(from * length, to * length);
    }

    @Override
    public FixedListData relocate(UnaryOperator<ByteBuffer> move) {
        return new FixedListData(rows, length, child.relocate(move));
    }

    @Override
    FixedListData cut(int from, int to) {
        return new FixedListData(to - from, length, child.slice(from * length, to * length));
    }

    @Override
    ByteBuffer ownBuffer() {
        return asList().offsets();
    }

    @Override
    List<Data> nested() {
        return List.of(child);
    }
}
