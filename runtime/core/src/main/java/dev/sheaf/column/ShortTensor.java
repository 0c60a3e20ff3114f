package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.type.TensorType;

/**
 * A tensor of {@code short}. Its {@link #dtype()} is {@code INT16}, or {@code UINT16} held bit for bit. Immutable and
 * safe in any thread; {@link Column} says who owns its memory.
 */
public final class ShortTensor extends IntegerTensor<Short, ShortTensor> {
    ShortTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A row-major copy of the values. With no shape, a vector. */
    public static ShortTensor of(short[] values, int... shape) {
        return of(values, Order.ROW_MAJOR, shape);
    }

    /** A copy of the values, which lie in the given order. */
    public static ShortTensor of(short[] values, Order order, int... shape) {
        return (ShortTensor) Tensors.copyOf(Element.SHORT, DType.INT16, values, order, shape);
    }

    /** The element at one index for each axis. */
    public short get(int... index) {
        return (short) bitsAt(index);
    }

    /** A copy of the elements, in memory order. */
    public short[] toArray() {
        return toArray(Element.SHORT);
    }
}
