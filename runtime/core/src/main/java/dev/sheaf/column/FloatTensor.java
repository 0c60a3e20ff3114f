package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.Halves;
import dev.sheaf.type.TensorType;

/**
 * A tensor of {@code float}. Its {@link #dtype()} is {@code FLOAT32}, or {@code FLOAT16} with two bytes to an element
 * in its {@link #buffer()}. Immutable and safe in any thread; {@link Column} says who owns its memory.
 */
public final class FloatTensor extends FloatingTensor<Float, FloatTensor> {
    FloatTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A row-major copy of the values. With no shape, a vector. */
    public static FloatTensor of(float[] values, int... shape) {
        return of(values, Order.ROW_MAJOR, shape);
    }

    /** A copy of the values, which lie in the given order. */
    public static FloatTensor of(float[] values, Order order, int... shape) {
        return (FloatTensor) Tensors.copyOf(Element.FLOAT, DType.FLOAT32, values, order, shape);
    }

    /** The element at one index for each axis. */
    public float get(int... index) {
        long bits = bitsAt(index);
        return dtype() == DType.FLOAT16 ? Halves.toFloat((short) bits) : Float.intBitsToFloat((int) bits);
    }

    /** A copy of the elements, in memory order. */
    public float[] toArray() {
        return toArray(dtype() == DType.FLOAT16 ? Element.HALF : Element.FLOAT);
    }
}
