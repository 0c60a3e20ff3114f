package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Transpose;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A dense array of numbers or booleans. As a column, its rows run along its slowest axis: the first if it is row-major,
 * the last if it is column-major. Immutable and safe in any thread; {@link Column} says who owns its memory.
 *
 * <p>Comparisons, {@link #where}, {@link #isIn} and {@link #toList} work on each element at any rank. The other
 * operations on plain values need a vector.
 *
 * @param <I> the plain values that it takes
 * @param <V> the box of an element
 * @param <S> the tensor's own type
 */
public abstract sealed class TensorColumn<I, V, S extends TensorColumn<I, V, S>> extends ValueColumn<I, V, S>
        permits NumberTensor, BooleanTensor {
    private final TensorType type;

    TensorColumn(TensorType type, Data data) {
        super(Untyped.adapter(type), data);
        this.type = type;
    }

    /**
     * A tensor over a buffer's remaining bytes, with no copy. They are little-endian, and the caller must not change
     * them afterwards.
     */
    public static TensorColumn<?, ?, ?> wrap(ByteBuffer bytes, DType dtype, Order order, int... shape) {
        if (bytes.remaining() % dtype.bytes() != 0) {
            throw new IllegalArgumentException(bytes.remaining() + " bytes are no whole number of " + dtype);
        }
        FlatData elements = new FlatData(bytes.remaining() / dtype.bytes(), dtype.bytes(), bytes.slice());
        for (int i = 0; dtype == DType.BOOL && i < elements.rows(); i++) {
            if ((elements.values().get(i) & ~1) != 0) {
                throw new IllegalArgumentException("a BOOL is 0 or 1, but element " + i + " is not");
            }
        }
        return Tensors.shaped(dtype, order, Tensors.checked(shape, elements.rows()), elements);
    }

    final TensorType tensorType() {
        return type;
    }

    /** One row for each element. */
    final FlatData elements() {
        FlatData rows = (FlatData) data();
        int width = dtype().bytes();
        return rows.width() == width ? rows : rows.reshape(rows.values().limit() / width, width);
    }

    /** The length of each axis. */
    public final int[] shape() {
        int[] shape = new int[type.rank() + 1];
        Arrays.setAll(shape, this::length);
        return shape;
    }

    private int length(int axis) {
        if (order() == Order.ROW_MAJOR) {
            return axis == 0 ? size() : type.shape().get(axis - 1);
        }
        return axis == type.rank() ? size() : type.shape().get(axis);
    }

    /** Which axis varies fastest in {@link #buffer()} and {@code toArray()}. */
    public final Order order() {
        return type.order();
    }

    /** The type of the elements in {@link #buffer()}. */
    public final DType dtype() {
        return type.dtype();
    }

    /**
     * The elements in memory order, with no copy: a read-only, little-endian buffer with a position of its own. Over
     * reused buffers, its content is undefined once the tensor has expired.
     */
    public final ByteBuffer buffer() {
        return ((FlatData) data()).values().asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The same memory with the axes reversed and in the other order: {@code x[i, j]} becomes {@code x[j, i]}. */
    @SuppressWarnings("unchecked") // The dtype decides the class.
    public final S reversed() {
        List<Integer> shape = new ArrayList<>(type.shape());
        List<String> axes = new ArrayList<>(type.axes());
        Collections.reverse(shape);
        Collections.reverse(axes);
        return (S) Tensors.over(new TensorType(dtype(), shape, order().reversed(), axes, null, type.missing()), data());
    }

    /** The same shape and elements in the given memory order. It copies unless that is its order already. */
    @SuppressWarnings("unchecked") // The dtype decides the class.
    public final S toOrder(Order target) {
        if (target == order()) {
            return (S) this;
        }
        int[] stored = (order() == Order.ROW_MAJOR ? this : reversed()).shape();
        FlatData source = elements();
        FlatData moved = FlatData.allocate(source.rows(), source.width());
        Transpose.reversing(source.width(), stored).apply(source.values(), 0, moved.values(), 0, 1);
        return (S) Tensors.shaped(dtype(), target, shape(), moved);
    }

    /** The same memory and order under another shape with as many elements. With no shape, a vector. */
    @SuppressWarnings("unchecked") // The dtype decides the class.
    public final S reshape(int... shape) {
        return (S) Tensors.shaped(
                dtype(), order(), Tensors.checked(shape, elements().rows()), elements());
    }

    /**
     * The elements as another tensor type, such as {@code FloatTensor.class}. A floating-point type takes the nearest
     * value; an integer type must hold it exactly.
     *
     * @throws BadValueException for an element that does not fit
     */
    public final <T extends TensorColumn<?, ?, T>> T cast(Class<T> target) {
        return target.cast(cast(Tensors.dtypeOf(target)));
    }

    /** As {@link #cast(Class)}, to any dtype. */
    public final TensorColumn<?, ?, ?> cast(DType target) {
        return like(target, located(() -> Numbers.cast(elements(), dtype(), target)));
    }

    /** A tensor of this shape with other elements. */
    final TensorColumn<?, ?, ?> like(DType dtype, FlatData elements) {
        TensorType changed = dtype == dtype() ? type : type.withDtype(dtype).withMissing(null);
        return Tensors.over(changed, elements.reshape(size(), type.elements() * dtype.bytes()));
    }

    /** Runs an operation on the elements, and reports the row of one that it refuses. */
    final FlatData located(Supplier<FlatData> operation) {
        try {
            return operation.get();
        } catch (BadValueException e) {
            throw e.at("", e.row() / Math.max(1, type.elements()));
        }
    }

    final long bitsAt(int[] index) {
        int rank = type.rank() + 1;
        if (index.length != rank) {
            throw new IllegalArgumentException(
                    "shape " + TensorType.describe(shape()) + " takes " + rank + " indexes, not " + index.length);
        }
        int at = 0;
        for (int step = 0; step < rank; step++) {
            int axis = order() == Order.ROW_MAJOR ? step : rank - 1 - step;
            int length = length(axis);
            at = at * length + Objects.checkIndex(index[axis], length);
        }
        return Bytes.getBits(((FlatData) data()).values(), at * dtype().bytes(), dtype().bytes());
    }

    final <A> A toArray(Element<A, ?> element) {
        FlatData rows = (FlatData) data();
        return element.get(rows, 0, 1, rows.values().limit() / dtype().bytes());
    }

    @Override
    final void encode(@Nullable Object value, DataBuilder out) {
        Keys.requireScalar(type);
        ((FlatBuilder) out).addBits(Numbers.bits(Adapter.require(value), dtype()));
    }

    @Override
    public final S where(BooleanTensor keep, @Nullable I other) {
        if (type.rank() == 0) {
            return super.where(keep, other);
        }
        if (!Arrays.equals(keep.shape(), shape())) {
            throw new IllegalArgumentException("expected a mask of shape " + TensorType.describe(shape()) + ", found "
                    + TensorType.describe(keep.shape()));
        }
        return over(like(
                        dtype(),
                        reshape().where(keep.toOrder(order()).reshape(), other).elements())
                .data());
    }

    @Override
    final BooleanTensor test(Function<ValueColumn<I, V, S>, BooleanTensor> test) {
        return type.rank() == 0
                ? test.apply(this)
                : (BooleanTensor) like(DType.BOOL, test.apply(reshape()).elements());
    }

    /** The elements, in memory order. */
    @Override
    public final List<V> toList() {
        return type.rank() == 0 ? super.toList() : reshape().toList();
    }

    /**
     * Whether the other has the same class and shape, and {@code get} gives the same at each index, in either order.
     */
    @Override
    @SuppressWarnings("EqualsGetClass") // Each class of tensor is final.
    public final boolean equals(@Nullable Object other) {
        return other != null
                && other.getClass() == getClass()
                && Arrays.equals(shape(), ((TensorColumn<?, ?, ?>) other).shape())
                && canonical().equals(((TensorColumn<?, ?, ?>) other).canonical());
    }

    @Override
    public final int hashCode() {
        return 31 * Arrays.hashCode(shape()) + canonical().hashCode();
    }

    private ByteBuffer canonical() {
        return (dtype() == DType.FLOAT16 ? cast(DType.FLOAT32) : this)
                .toOrder(Order.ROW_MAJOR)
                .buffer();
    }

    /** The dtype, the shape and the first elements. */
    @Override
    public final String toString() {
        return Printing.tensor(this);
    }
}
