package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reorders the axes of row-major tensors, for any element width. */
public final class Transpose {
    /** A tile of this many elements each way stays in the first-level cache. */
    private static final int TILE = 32;

    private final int width;
    private final int[] lengths;
    private final int[] sourceSteps;
    private final int[] targetSteps;
    private final int bytes;

    /** The axis of the result that is contiguous in the source. */
    private final int contiguous;

    /** Axis {@code i} of the result is axis {@code axes[i]} of the source, as in NumPy's {@code transpose}. */
    public Transpose(int width, int[] shape, int[] axes) {
        int rank = shape.length;
        int[] steps = steps(shape, width);
        this.width = width;
        lengths = Arrays.stream(axes).map(axis -> shape[axis]).toArray();
        sourceSteps = Arrays.stream(axes).map(axis -> steps[axis]).toArray();
        targetSteps = steps(lengths, width);
        bytes = rank == 0 ? width : steps[0] * shape[0];
        contiguous = IntStream.range(0, rank)
                .filter(i -> axes[i] == rank - 1)
                .findFirst()
                .orElse(0);
    }

    /** The transpose that reverses all axes, which turns one memory order into the other. */
    public static Transpose reversing(int width, int[] shape) {
        int[] axes = new int[shape.length];
        Arrays.setAll(axes, i -> shape.length - 1 - i);
        return new Transpose(width, shape, axes);
    }

    private static int[] steps(int[] shape, int width) {
        int[] steps = new int[shape.length];
        for (int axis = shape.length - 1, step = width; axis >= 0; step *= shape[axis--]) {
            steps[axis] = step;
        }
        return steps;
    }

    /** Transposes each row, which is one tensor, into a new heap buffer. */
    public FlatData eachRow(FlatData source) {
        FlatData target = FlatData.allocate(source.rows, bytes);
        for (int row = 0; row < source.rows; row++) {
            apply(source.values(), row * bytes, target.values(), row * bytes);
        }
        return target;
    }

    /** Transposes one tensor between two byte indexes. */
    public void apply(ByteBuffer source, int from, ByteBuffer target, int to) {
        if (lengths.length < 2 || bytes == 0) {
            Bytes.copy(source, from, target, to, bytes);
        } else {
            walk(0, source, from, target, to);
        }
    }

    private void walk(int axis, ByteBuffer source, int from, ByteBuffer target, int to) {
        int last = lengths.length - 1;
        if (axis == last && contiguous == last) {
            Bytes.copy(source, from, target, to, lengths[last] * width);
        } else if (axis == last) {
            plane(source, from, target, to);
        } else if (axis == contiguous) {
            walk(axis + 1, source, from, target, to);
        } else {
            for (int i = 0; i < lengths[axis]; i++) {
                walk(axis + 1, source, from + i * sourceSteps[axis], target, to + i * targetSteps[axis]);
            }
        }
    }

    /** Swaps the axis that is contiguous in the source with the one that is contiguous in the result. */
    private void plane(ByteBuffer source, int from, ByteBuffer target, int to) {
        int last = lengths.length - 1;
        int step = sourceSteps[last];
        for (int top = 0; top < lengths[contiguous]; top += TILE) {
            int bottom = Math.min(top + TILE, lengths[contiguous]);
            for (int left = 0; left < lengths[last]; left += TILE) {
                int count = Math.min(TILE, lengths[last] - left);
                for (int i = top; i < bottom; i++) {
                    int out = to + i * targetSteps[contiguous] + left * width;
                    Strided.copy(width, source, from + i * width + left * step, step, target, out, width, count);
                }
            }
        }
    }
}
