package dev.sheaf.cli.profile;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.type.TensorType;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The range of numbers or of tensors' elements, and the lengths of the axes that vary. For one thread. */
public final class NumberProfile extends Profile {
    private final TensorType tensor;
    private final DType dtype;
    private final Map<Integer, Lengths> varying = new HashMap<>();
    /** Flipping the top bit makes unsigned 64-bit numbers compare as signed ones. */
    private final long flip;

    private long elements;
    private long nans;
    private long infinities;
    private double sum;
    private double leastReal = Double.POSITIVE_INFINITY;
    private double mostReal = Double.NEGATIVE_INFINITY;
    private long leastInteger = Long.MAX_VALUE;
    private long mostInteger = Long.MIN_VALUE;

    NumberProfile(TensorType tensor) {
        super(tensor);
        this.tensor = tensor;
        dtype = tensor.dtype();
        flip = dtype == DType.UINT64 ? Long.MIN_VALUE : 0;
        for (int axis = 0; axis < tensor.rank(); axis++) {
            if (tensor.shape().get(axis) == Tensor.ANY) {
                varying.put(axis, new Lengths());
            }
        }
    }

    public TensorType tensor() {
        return tensor;
    }

    /** The lengths along an axis, unless the type fixes it. */
    public @Nullable Lengths lengths(int axis) {
        return varying.get(axis);
    }

    /** How many elements the range, sum and mean cover. */
    public long finite() {
        return elements - nans - infinities;
    }

    public long nans() {
        return nans;
    }

    public long infinities() {
        return infinities;
    }

    public double sum() {
        return sum;
    }

    /** Not finite if there is no element, or the sum overflowed. */
    public double mean() {
        return sum / (double) finite();
    }

    /** The least finite element, exactly. There must be one. */
    public Number least() {
        return exactly(leastReal, leastInteger);
    }

    /** The greatest finite element, exactly. There must be one. */
    public Number most() {
        return exactly(mostReal, mostInteger);
    }

    /** Whether some element is past the greatest {@code long}. */
    public boolean exceedsLong() {
        return dtype == DType.UINT64 && mostInteger >= 0;
    }

    private Number exactly(double real, long integer) {
        return switch (dtype) {
            case FLOAT16, FLOAT32 -> Float.valueOf((float) real);
            case FLOAT64 -> Double.valueOf(real);
            case UINT64 -> new BigInteger(Long.toUnsignedString(integer ^ flip));
            default -> Long.valueOf(integer);
        };
    }

    @Override
    void addValues(Data values) {
        varying.forEach((axis, lengths) -> {
            for (int row = 0; row < values.rows(); row++) {
                lengths.add(Elements.length(tensor, values, row, axis));
            }
        });
        ByteBuffer buffer = Elements.of(tensor, values);
        int count = buffer.limit() / dtype.bytes();
        elements += count;
        if (dtype.isFloating()) {
            addReals(buffer, count);
        } else if (dtype.bytes() == 8) {
            addLongs(buffer, count);
        } else {
            addSmallIntegers(buffer, count);
        }
    }

    // In these loops the dtype is constant, so the JIT moves its tests out of them.

    private void addReals(ByteBuffer buffer, int count) {
        DType type = dtype;
        double least = leastReal;
        double most = mostReal;
        double total = 0;
        for (int i = 0; i < count; i++) {
            double value = type == DType.FLOAT32 ? Bytes.getFloat(buffer, 4 * i) : Elements.real(buffer, i, type);
            if (value >= least && value <= most) {
                total += value;
            } else if (Double.isNaN(value)) {
                nans++;
            } else if (Double.isInfinite(value)) {
                infinities++;
            } else {
                total += value;
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
        }
        leastReal = least;
        mostReal = most;
        sum += total;
    }

    private void addLongs(ByteBuffer buffer, int count) {
        long least = leastInteger;
        long most = mostInteger;
        double total = 0;
        for (int i = 0; i < count; i++) {
            long bits = Bytes.getLong(buffer, 8 * i);
            total += flip == 0 ? (double) bits : Elements.unsigned(bits);
            least = Math.min(least, bits ^ flip);
            most = Math.max(most, bits ^ flip);
        }
        leastInteger = least;
        mostInteger = most;
        sum += total;
    }

    private void addSmallIntegers(ByteBuffer buffer, int count) {
        int width = dtype.bytes();
        long mask = dtype.isUnsigned() ? (1L << (8 * width)) - 1 : -1;
        long least = leastInteger;
        long most = mostInteger;
        long total = 0;
        for (int i = 0; i < count; i++) {
            long value = Bytes.getBits(buffer, i * width, width) & mask;
            total += value;
            if (value < least || value > most) {
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
        }
        leastInteger = least;
        mostInteger = most;
        sum += (double) total;
    }
}
