package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import java.util.function.Supplier;

/**
 * A tensor of numbers. Operations keep its shape and, unless they say otherwise, its dtype. A plain number is read in
 * that dtype: it is rounded to a floating-point one, and must fit an integer one exactly. Immutable and safe in any
 * thread; {@link Column} says who owns its memory.
 *
 * @param <V> the box of an element
 * @param <S> the tensor's own type
 */
public abstract sealed class NumberTensor<V, S extends NumberTensor<V, S>> extends TensorColumn<Number, V, S>
        permits FloatingTensor, IntegerTensor {
    NumberTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** Each element times a factor. An integer tensor takes a whole factor, and refuses to overflow. */
    public abstract S scale(Number factor);

    /** Each element plus an offset. An integer tensor takes a whole offset, and refuses to overflow. */
    public abstract S shift(Number offset);

    /** Each element held between two bounds. NaN stays NaN. */
    public abstract S clamp(Number least, Number most);

    /**
     * For each element, the number of borders below it, as {@code torch.bucketize} gives by default: with the borders 2
     * and 5, the elements 2, 3, 5, 6 give 0, 1, 1, 2. NaN falls in the last bucket.
     *
     * @param borders rising
     */
    public final IntTensor bucketize(double... borders) {
        return (IntTensor) like(DType.INT32, Buckets.between(elements(), dtype(), borders));
    }

    /** This tensor with the elements that an operation makes. */
    final S changed(Supplier<FlatData> operation) {
        return over(like(dtype(), located(operation)).data());
    }

    static void requireRising(int comparison, Number least, Number most) {
        if (comparison > 0) {
            throw new IllegalArgumentException("the lower bound " + least + " is above the upper bound " + most);
        }
    }
}
