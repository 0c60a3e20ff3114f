package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Data;
import dev.sheaf.type.TensorType;
import java.math.BigInteger;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * A tensor of integers. Operations see an unsigned element as its true value, and refuse a result that the dtype cannot
 * hold. Immutable and safe in any thread; {@link Column} says who owns its memory.
 *
 * @param <V> the box of an element
 * @param <S> the tensor's own type
 */
public abstract sealed class IntegerTensor<V, S extends IntegerTensor<V, S>> extends NumberTensor<V, S>
        permits ByteTensor, ShortTensor, IntTensor, LongTensor {
    IntegerTensor(TensorType type, Data data) {
        super(type, data);
    }

    /** A function of each element. A {@code UINT64} passes through it bit for bit. */
    public final S map(LongUnaryOperator function) {
        return changed(() -> Numbers.mapLongs(elements(), dtype(), dtype(), function));
    }

    @Override
    public final S scale(Number factor) {
        long by = Numbers.bits(factor, DType.INT64);
        return dtype() == DType.UINT64
                ? mapUnsigned(x -> x.multiply(BigInteger.valueOf(by)))
                : map(x -> Math.multiplyExact(x, by));
    }

    @Override
    public final S shift(Number offset) {
        long by = Numbers.bits(offset, DType.INT64);
        return dtype() == DType.UINT64
                ? mapUnsigned(x -> x.add(BigInteger.valueOf(by)))
                : map(x -> Math.addExact(x, by));
    }

    private S mapUnsigned(UnaryOperator<BigInteger> function) {
        return map(x -> Numbers.bits(function.apply(Numbers.unsigned(x)), DType.UINT64));
    }

    @Override
    public final S clamp(Number least, Number most) {
        DType wide = dtype() == DType.UINT64 ? DType.UINT64 : DType.INT64;
        long flip = wide == DType.UINT64 ? Long.MIN_VALUE : 0;
        long low = Numbers.bits(least, wide) ^ flip;
        long high = Numbers.bits(most, wide) ^ flip;
        requireRising(Long.compare(low, high), least, most);
        return map(x -> Math.max(low, Math.min(high, x ^ flip)) ^ flip);
    }

    /**
     * Each id hashed into {@code 0} up to {@code buckets}: the SplitMix64 finalizer of its value as 64 bits, modulo
     * {@code buckets}, unsigned. The function never changes, and is the same for every integer type.
     */
    public final IntTensor hashed(int buckets) {
        return (IntTensor) like(DType.INT32, Numbers.mapLongs(elements(), dtype(), DType.INT32, Buckets.hash(buckets)));
    }
}
