package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rows made of one row from each child. */
public final class StructData extends Data {
    private final Data[] children;

    /** Each child has {@code rows} rows. The struct expires with the first child that can. */
    public StructData(int rows, List<? extends Data> children) {
        this(rows, children.toArray(new Data[0]));
    }

    StructData(int rows, Data[] children) {
        super(rows, leaseOf(children));
        this.children = children;
    }

    private static Lease leaseOf(Data[] children) {
        Lease lease = Lease.FOREVER;
        for (Data child : children) {
            child.lease().check();
            lease = lease == Lease.FOREVER ? child.lease() : lease;
        }
        return lease;
    }

    /** The number of children. */
    public int width() {
        return children.length;
    }

    public Data child(int index) {
        return children[index];
    }

    public List<Data> children() {
        return Collections.unmodifiableList(Arrays.asList(children));
    }

    private StructData map(int newRows, UnaryOperator<Data> change) {
        Data[] changed = new Data[children.length];
        Arrays.setAll(changed, i -> change.apply(children[i]));
        return new StructData(newRows, changed);
    }

    @Override
    public StructData take(int[] picked) {
        for (int row : picked) {
            Objects.checkIndex(row + 1, rows + 1);
        }
        return map(picked.length, child -> child.take(picked));
    }

    @Override
    public StructBuilder builder(boolean direct) {
        DataBuilder[] builders = new DataBuilder[children.length];
        Arrays.setAll(builders, i -> children[i].builder(direct));
        return new StructBuilder(builders);
    }

    @Override
    public long bytes(int from, int to) {
        long total = 0;
        for (Data child : children) {
            total += child.bytes(from, to);
        }
        return total;
    }

    @Override
    public StructData relocate(UnaryOperator<ByteBuffer> move) {
        return map(rows, child -> child.relocate(move));
    }

    @Override
    StructData cut(int from, int to) {
        return map(to - from, child -> child.cut(from, to));
    }

    @Override
    @Nullable
    ByteBuffer ownBuffer() {
        return null;
    }

    @Override
    List<Data> nested() {
        return children();
    }
}
