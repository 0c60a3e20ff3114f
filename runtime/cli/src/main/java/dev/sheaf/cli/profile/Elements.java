package dev.sheaf.cli.profile;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Halves;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Reads numbers of any dtype from a buffer. Stateless. */
public final class Elements {
    private Elements() {}

    /** An integer or boolean. Only a {@code UINT64} in its upper half comes out negative when it is not. */
    public static long integer(ByteBuffer values, int index, DType dtype) {
        long bits = Bytes.getBits(values, index * dtype.bytes(), dtype.bytes());
        return dtype.isUnsigned() ? bits & (-1L >>> (64 - 8 * dtype.bytes())) : bits;
    }

    /** Any number, or the nearest {@code double} to it. */
    public static double real(ByteBuffer values, int index, DType dtype) {
        return switch (dtype) {
            case FLOAT16 -> Halves.toFloat(Bytes.getShort(values, 2 * index));
            case FLOAT32 -> Bytes.getFloat(values, 4 * index);
            case FLOAT64 -> Bytes.getDouble(values, 8 * index);
            case UINT64 -> unsigned(Bytes.getLong(values, 8 * index));
            default -> (double) integer(values, index, dtype);
        };
    }

    static double unsigned(long bits) {
        return (double) (bits & Long.MAX_VALUE) + (bits < 0 ? 0x1p63 : 0);
    }

    /** The elements of all rows of a tensor column, in row-major order. */
    public static ByteBuffer of(TensorType type, Data tensors) {
        Data flat = switch (type.layout()) {
            case FIXED -> tensors;
            case RAGGED -> ((ListData) tensors).values();
            case VARYING -> ((ListData) ((StructData) tensors).child(0)).values();
        };
        return ((FlatData) flat).values();
    }

    /** The length of one row along an axis. */
    public static int length(TensorType type, Data tensors, int row, int axis) {
        if (tensors instanceof StructData varying) {
            return Bytes.getInt(((FlatData) varying.child(1)).values(), 4 * (row * type.rank() + axis));
        }
        return axis == 0 && tensors instanceof ListData ragged
                ? ragged.length(row)
                : type.shape().get(axis);
    }

    /** The shape of one row. */
    public static int[] shape(TensorType type, Data tensors, int row) {
        return IntStream.range(0, type.rank())
                .map(axis -> length(type, tensors, row, axis))
                .toArray();
    }
}
