package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.type.TensorType;

/**
 * A tensor of {@code int}. Its {@link #dtype()} is {@code INT32}, or {@code UINT32} held bit for bit. Immutable and
 * safe in any thread; {@link Column} says who owns its memory.
 */
public final class IntTensor extends IntegerTensor<Integer, IntTensor> {
    IntTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A row-major copy of the values. With no shape, a vector. */
    public static IntTensor of(int[] values, int... shape) {
        return of(values, Order.ROW_MAJOR, shape);
    }

    /** A copy of the values, which lie in the given order. */
    public static IntTensor of(int[] values, Order order, int... shape) {
        return (IntTensor) Tensors.copyOf(Element.INT, DType.INT32, values, order, shape);
    }

    /** The element at one index for each axis. */
    public int get(int... index) {
        return (int) bitsAt(index);
    }

    /** A copy of the elements, in memory order. */
    public int[] toArray() {
        return toArray(Element.INT);
    }
}
