package dev.sheaf.column;

import dev.sheaf.memory.Data;
import dev.sheaf.type.TensorType;
import java.util.function.DoubleUnaryOperator;

/**
 * A tensor of floating-point numbers. Operations compute in {@code double} and round to the dtype; a finite result that
 * it cannot hold is an error. Immutable and safe in any thread; {@link Column} says who owns its memory.
 *
 * @param <V> the box of an element
 * @param <S> the tensor's own type
 */
public abstract sealed class FloatingTensor<V, S extends FloatingTensor<V, S>> extends NumberTensor<V, S>
        permits FloatTensor, DoubleTensor {
    FloatingTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A function of each element. */
    public final S map(DoubleUnaryOperator function) {
        return changed(() -> Numbers.mapDoubles(elements(), dtype(), dtype(), function));
    }

    /** The natural logarithm of one plus each element. */
    public final S log1p() {
        return map(Math::log1p);
    }

    @Override
    public final S scale(Number factor) {
        double by = factor.doubleValue();
        return map(x -> x * by);
    }

    @Override
    public final S shift(Number offset) {
        double by = offset.doubleValue();
        return map(x -> x + by);
    }

    @Override
    public final S clamp(Number least, Number most) {
        double low = least.doubleValue();
        double high = most.doubleValue();
        requireRising(low <= high ? 0 : 1, least, most);
        return map(x -> x < low ? low : x > high ? high : x);
    }
}
