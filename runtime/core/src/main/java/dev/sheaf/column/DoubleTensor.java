package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.type.TensorType;

/** A tensor of {@code double}. Immutable and safe in any thread; {@link Column} says who owns its memory. */
public final class DoubleTensor extends FloatingTensor<Double, DoubleTensor> {
    DoubleTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A row-major copy of the values. With no shape, a vector. */
    public static DoubleTensor of(double[] values, int... shape) {
        return of(values, Order.ROW_MAJOR, shape);
    }

    /** A copy of the values, which lie in the given order. */
    public static DoubleTensor of(double[] values, Order order, int... shape) {
        return (DoubleTensor) Tensors.copyOf(Element.DOUBLE, DType.FLOAT64, values, order, shape);
    }

    /** The element at one index for each axis. */
    public double get(int... index) {
        return Double.longBitsToDouble(bitsAt(index));
    }

    /** A copy of the elements, in memory order. */
    public double[] toArray() {
        return toArray(Element.DOUBLE);
    }
}
