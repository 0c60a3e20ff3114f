package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.type.TensorType;

/**
 * A tensor of {@code long}. Its {@link #dtype()} is {@code INT64}, or {@code UINT64} held bit for bit. Immutable and
 * safe in any thread; {@link Column} says who owns its memory.
 */
public final class LongTensor extends IntegerTensor<Long, LongTensor> {
    LongTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A row-major copy of the values. With no shape, a vector. */
    public static LongTensor of(long[] values, int... shape) {
        return of(values, Order.ROW_MAJOR, shape);
    }

    /** A copy of the values, which lie in the given order. */
    public static LongTensor of(long[] values, Order order, int... shape) {
        return (LongTensor) Tensors.copyOf(Element.LONG, DType.INT64, values, order, shape);
    }

    /** The element at one index for each axis. */
    public long get(int... index) {
        return bitsAt(index);
    }

    /** A copy of the elements, in memory order. */
    public long[] toArray() {
        return toArray(Element.LONG);
    }
}
