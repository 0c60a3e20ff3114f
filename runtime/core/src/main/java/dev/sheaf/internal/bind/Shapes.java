package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Transpose;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A chunk's tensors taken apart: their elements end to end, still as stored, and each row's physical shape.
 *
 * @param lengths {@code rank} lengths for each row; zeros for a row outside the mask
 * @param starts where each row's elements start, and where the last one's end
 */
record Shapes(int rank, int[] lengths, int[] starts, Data elements) {
    /** The product of some lengths that are not {@code Tensor.ANY}. It stops growing once no buffer could hold it. */
    static long product(int[] lengths, int from, int to) {
        long product = 1;
        for (int i = from; i < to; i++) {
            product = Math.min(product * Math.abs(lengths[i]), 1L << 31);
        }
        return product;
    }

    static boolean holdsLengths(Stored stored) {
        DType dtype = stored.dtype();
        return dtype != null && dtype != DType.BOOL && !dtype.isFloating();
    }

    int rows() {
        return starts.length - 1;
    }

    int rowOf(int element) {
        return rowOf(starts, element);
    }

    static int rowOf(int[] starts, int index) {
        int row = 0;
        while (starts[row + 1] <= index) {
            row++;
        }
        return row;
    }

    /** The lengths with each row's axes reordered. */
    int[] lengthsAlong(int[] axes) {
        int[] reordered = new int[lengths.length];
        for (int at = 0; at < lengths.length; at += rank) {
            for (int axis = 0; axis < rank; axis++) {
                reordered[at + axis] = lengths[at + axes[axis]];
            }
        }
        return reordered;
    }

    static boolean keepsOrder(int[] axes) {
        return IntStream.range(0, axes.length).allMatch(axis -> axes[axis] == axis);
    }

    /** Reorders the axes of each row of values, of which there is one for each element. */
    FlatData transpose(FlatData values, int[] axes) {
        if (keepsOrder(axes)) {
            return values;
        }
        FlatData out = FlatData.allocate(values.rows(), values.width());
        int[] shape = {};
        Transpose transpose = null;
        for (int row = 0; row < rows(); row++) {
            if (starts[row] == starts[row + 1]) {
                continue;
            }
            if (transpose == null || !Arrays.equals(shape, 0, rank, lengths, row * rank, (row + 1) * rank)) {
                shape = Arrays.copyOfRange(lengths, row * rank, (row + 1) * rank);
                transpose = new Transpose(values.width(), shape, axes);
            }
            int at = starts[row] * values.width();
            transpose.apply(values.values(), at, out.values(), at, 1);
        }
        return out;
    }

    static ByteBuffer buffer(int[] ints) {
        ByteBuffer buffer = Bytes.allocate(4L * ints.length);
        buffer.asIntBuffer().put(0, ints);
        return buffer;
    }
}
