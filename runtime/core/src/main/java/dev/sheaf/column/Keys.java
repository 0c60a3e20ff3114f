package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.SplitMix;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Orders and groups the rows of a column of single values. Nulls are equal and come last, and NaNs just before. */
abstract class Keys {
    private final Data data;

    private Keys(Data data) {
        this.data = data;
    }

    static Keys of(Type type, Data data) {
        Type value = type.nonNull();
        Data values = NullableData.unwrap(data);
        requireScalar(value);
        if (values instanceof ListData text) {
            return new ByteKeys(data, ((FlatData) text.child()).values(), text::offset);
        }
        FlatData flat = (FlatData) values;
        if (value instanceof TensorType || value instanceof CategoryType) {
            return new NumberKeys(data, flat, value instanceof TensorType tensor ? tensor.dtype() : DType.INT32);
        }
        return new ByteKeys(data, mostSignificantFirst(value, flat), row -> row * flat.width());
    }

    static void requireScalar(Type type) {
        if (type instanceof TensorType tensor
                ? tensor.rank() > 0
                : type.empty() instanceof StructData || type instanceof ListType || type instanceof MapType) {
            throw new SchemaException("this operation needs one number, string or category in each row, not " + type);
        }
    }

    static void requireOrder(Type type) {
        if (type.nonNull() instanceof CategoryType category && !category.ordered()) {
            throw new SchemaException("an unordered category cannot be compared or sorted: " + category
                    + "; declare it with @Categorical(ordered = true), or convert it with codes() or toStrings()");
        }
    }

    /** Times and decimals, rewritten so that they compare as unsigned bytes. */
    private static ByteBuffer mostSignificantFirst(Type type, FlatData flat) {
        if (type instanceof PlainType) {
            return flat.values();
        }
        int width = flat.width();
        int head = type instanceof TimeType ? 8 : width;
        ByteBuffer keys = Bytes.allocate(flat.values().limit());
        for (int at = 0; at < keys.limit(); at += width) {
            for (int i = 0; i < width; i++) {
                byte next = flat.values().get(at + (i < head ? head - 1 - i : width - 1 - (i - head)));
                keys.put(at + i, (byte) (i == 0 ? next ^ 0x80 : next));
            }
        }
        return keys;
    }

    abstract int comparePresent(int left, int right);

    abstract long hashPresent(int row);

    private boolean isNull(int row) {
        return data instanceof NullableData nullable && !nullable.isPresent(row);
    }

    /** Whether a row is neither null nor NaN. */
    boolean isOrdered(int row) {
        return !isNull(row);
    }

    final int compare(int left, int right) {
        return isNull(left) || isNull(right)
                ? Boolean.compare(isNull(left), isNull(right))
                : comparePresent(left, right);
    }

    /** For each row, the first row that equals it. */
    final int[] firsts() {
        int[] firsts = new int[data.rows()];
        int[] table = new int[Bytes.checkSize(2L * firsts.length + 1)];
        for (int row = 0; row < firsts.length; row++) {
            long hash = isNull(row) ? 0 : SplitMix.mix(hashPresent(row));
            int slot = (int) (((hash >>> 32) * table.length) >>> 32);
            while (table[slot] != 0 && compare(table[slot] - 1, row) != 0) {
                slot = slot + 1 == table.length ? 0 : slot + 1;
            }
            if (table[slot] == 0) {
                table[slot] = row + 1;
            }
            firsts[row] = table[slot] - 1;
        }
        return firsts;
    }

    /** The rows in rising order, by a stable merge sort: the JDK sorts indexes by a key only in boxes. */
    final int[] order() {
        int count = data.rows();
        int[] from = IntStream.range(0, count).toArray();
        int[] to = new int[count];
        for (long run = 1; run < count; run *= 2) {
            for (long start = 0; start < count; start += 2 * run) {
                int middle = (int) Math.min(start + run, count);
                int end = (int) Math.min(start + 2 * run, count);
                for (int at = (int) start, left = at, right = middle; at < end; at++) {
                    boolean takeLeft = right == end || (left < middle && compare(from[left], from[right]) <= 0);
                    to[at] = from[takeLeft ? left++ : right++];
                }
            }
            int[] spare = from;
            from = to;
            to = spare;
        }
        return from;
    }

    private static final class NumberKeys extends Keys {
        private static final long NAN = Double.doubleToLongBits(Double.NaN);

        private final long[] keys;
        private final boolean floating;

        NumberKeys(Data data, FlatData flat, DType dtype) {
            super(data);
            floating = dtype.isFloating();
            keys = new long[flat.rows()];
            for (int row = 0; row < keys.length; row++) {
                if (floating) {
                    // Adding zero turns -0.0 into 0.0.
                    long bits = Double.doubleToLongBits(Cast.getDouble(flat.values(), row, dtype) + 0.0);
                    keys[row] = bits ^ (bits >> 63 >>> 1);
                } else {
                    keys[row] = Cast.getLong(flat.values(), row, dtype) ^ (dtype == DType.UINT64 ? Long.MIN_VALUE : 0);
                }
            }
        }

        @Override
        boolean isOrdered(int row) {
            return super.isOrdered(row) && !(floating && keys[row] == NAN);
        }

        @Override
        int comparePresent(int left, int right) {
            return Long.compare(keys[left], keys[right]);
        }

        @Override
        long hashPresent(int row) {
            return keys[row];
        }
    }

    private static final class ByteKeys extends Keys {
        private final ByteBuffer bytes;
        private final IntUnaryOperator offset;

        ByteKeys(Data data, ByteBuffer bytes, IntUnaryOperator offset) {
            super(data);
            this.bytes = bytes;
            this.offset = offset;
        }

        @Override
        int comparePresent(int left, int right) {
            int a = offset.applyAsInt(left);
            int b = offset.applyAsInt(right);
            int leftLength = offset.applyAsInt(left + 1) - a;
            int rightLength = offset.applyAsInt(right + 1) - b;
            for (int i = 0; i < Math.min(leftLength, rightLength); i++) {
                int order = Byte.compareUnsigned(bytes.get(a + i), bytes.get(b + i));
                if (order != 0) {
                    return order;
                }
            }
            return leftLength - rightLength;
        }

        @Override
        long hashPresent(int row) {
            return Buckets.fnv(bytes, offset.applyAsInt(row), offset.applyAsInt(row + 1));
        }
    }
}
