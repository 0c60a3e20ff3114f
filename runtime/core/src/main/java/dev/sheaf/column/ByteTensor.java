package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.type.TensorType;

/**
 * A tensor of {@code byte}. Its {@link #dtype()} is {@code INT8}, or {@code UINT8} held bit for bit. Immutable and safe
 * in any thread; {@link Column} says who owns its memory.
 */
public final class ByteTensor extends IntegerTensor<Byte, ByteTensor> {
    ByteTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A row-major copy of the values. With no shape, a vector. */
    public static ByteTensor of(byte[] values, int... shape) {
        return of(values, Order.ROW_MAJOR, shape);
    }

    /** A copy of the values, which lie in the given order. */
    public static ByteTensor of(byte[] values, Order order, int... shape) {
        return (ByteTensor) Tensors.copyOf(Element.BYTE, DType.INT8, values, order, shape);
    }

    /** The element at one index for each axis. */
    public byte get(int... index) {
        return (byte) bitsAt(index);
    }

    /** A copy of the elements, in memory order. */
    public byte[] toArray() {
        return toArray(Element.BYTE);
    }
}
