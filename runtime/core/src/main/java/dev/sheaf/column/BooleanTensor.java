package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.function.IntPredicate;

/**
 * A tensor of {@code boolean}, one byte each. Immutable and safe in any thread; {@link Column} says who owns its
 * memory.
 */
public final class BooleanTensor extends TensorColumn<Boolean, Boolean, BooleanTensor> {
    BooleanTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A row-major copy of the values. With no shape, a vector. */
    public static BooleanTensor of(boolean[] values, int... shape) {
        return of(values, Order.ROW_MAJOR, shape);
    }

    /** A copy of the values, which lie in the given order. */
    public static BooleanTensor of(boolean[] values, Order order, int... shape) {
        return (BooleanTensor) Tensors.copyOf(Element.BOOLEAN, DType.BOOL, values, order, shape);
    }

    static BooleanTensor of(int rows, IntPredicate test) {
        FlatData flags = FlatData.allocate(rows, 1);
        for (int row = 0; row < rows; row++) {
            flags.values().put(row, (byte) (test.test(row) ? 1 : 0));
        }
        return over(flags);
    }

    static BooleanTensor over(FlatData flags) {
        return new BooleanTensor(TensorType.of(DType.BOOL), flags);
    }

    /** The element at one index for each axis. */
    public boolean get(int... index) {
        return bitsAt(index) != 0;
    }

    /** A copy of the elements, in memory order. */
    public boolean[] toArray() {
        return toArray(Element.BOOLEAN);
    }

    /** The number of true elements. */
    public int count() {
        return Bits.count(elements().values(), elements().rows());
    }

    /** Each element negated. */
    public BooleanTensor not() {
        return (BooleanTensor) like(DType.BOOL, Numbers.mapLongs(elements(), DType.BOOL, DType.BOOL, flag -> flag ^ 1));
    }

    /** True where both are. */
    public BooleanTensor and(BooleanTensor other) {
        return where(other, false);
    }

    /** True where either is. */
    public BooleanTensor or(BooleanTensor other) {
        return where(other.not(), true);
    }

    /** The flags of a mask for a column of this many rows. */
    ByteBuffer flagsFor(int rows) {
        if (tensorType().rank() != 0 || size() != rows) {
            throw new IllegalArgumentException(
                    "expected a mask of shape (" + rows + "), found " + TensorType.describe(shape()));
        }
        return elements().values();
    }
}
