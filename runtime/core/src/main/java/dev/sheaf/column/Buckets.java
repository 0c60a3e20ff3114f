package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.SplitMix;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/** Sorts values into buckets, by borders or by hash. Trained models depend on these functions: never change them. */
final class Buckets {
    private Buckets() {}

    static FlatData between(FlatData elements, DType dtype, double[] borders) {
        // Rounded as the elements were, so that 0.1f is not above the border 0.1.
        double[] rounded = new double[borders.length];
        for (int i = 0; i < borders.length; i++) {
            if (Double.isNaN(borders[i]) || (i > 0 && borders[i] <= borders[i - 1])) {
                throw new IllegalArgumentException("the borders must rise, but are " + Arrays.toString(borders));
            }
            rounded[i] = Cast.overflows(borders[i], dtype) ? borders[i] : Cast.nearest(borders[i], dtype);
        }
        ByteBuffer in = elements.values();
        boolean wide = dtype == DType.INT64 || dtype == DType.UINT64;
        return Numbers.fill(elements.rows(), DType.INT32, i -> {
            double value = Cast.getDouble(in, i, dtype);
            int low = 0;
            for (int high = rounded.length; low < high; ) {
                int middle = (low + high) >>> 1;
                // A double cannot tell apart the large integers near it.
                boolean within = (wide && value == rounded[middle] && Math.abs(value) >= 0x1p53)
                        ? Numbers.exactValue(Cast.getLong(in, i, dtype), dtype).compareTo(new BigDecimal(value)) <= 0
                        : value <= rounded[middle];
                if (within) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            return low;
        });
    }

    static LongUnaryOperator hash(int buckets) {
        if (buckets < 1) {
            throw new IllegalArgumentException("the number of buckets must be at least 1, but is " + buckets);
        }
        return value -> Long.remainderUnsigned(SplitMix.mix(value), buckets);
    }

    /** The 64-bit FNV-1a hash of a range. */
    static long fnv(ByteBuffer bytes, int from, int to) {
        long hash = 0xcbf29ce484222325L;
        for (int at = from; at < to; at++) {
            hash = (hash ^ (Bytes.getByte(bytes, at) & 0xff)) * 0x100000001b3L;
        }
        return hash;
    }
}
