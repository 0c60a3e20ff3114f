package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reorders the axes of row-major tensors, for any element width. */
public final class Transpose {
    private final int width;
    private final int[] lengths;
    private final int[] sourceSteps;
    private final int[] targetSteps;
    private final int bytes;

    /** The axis of the result that is contiguous in the source. */
    private final int contiguous;

    /** Axis {@code i} of the result is axis {@code axes[i]} of the source, as in NumPy's {@code transpose}. */
    public Transpose(int width, int[] shape, int[] axes) {
        int[] steps = steps(shape, width);
        int[] joinedLengths = new int[shape.length];
        int[] joinedSteps = new int[shape.length];
        int rank = 0;
        // Axes that stay neighbours move as one, and an axis of length 1 does not move. That leaves the longest runs.
        for (int axis : axes) {
            if (rank > 0 && joinedSteps[rank - 1] == steps[axis] * shape[axis]) {
                joinedLengths[rank - 1] *= shape[axis];
                joinedSteps[rank - 1] = steps[axis];
            } else if (shape[axis] != 1) {
                joinedLengths[rank] = shape[axis];
                joinedSteps[rank++] = steps[axis];
            }
        }
        this.width = width;
        lengths = Arrays.copyOf(joinedLengths, rank);
        sourceSteps = Arrays.copyOf(joinedSteps, rank);
        targetSteps = steps(lengths, width);
        bytes = shape.length == 0 ? width : steps[0] * shape[0];
        contiguous = IntStream.range(0, rank)
                .filter(i -> sourceSteps[i] == width)
                .findFirst()
                .orElse(0);
    }

    /** The transpose that reverses all axes, which turns one memory order into the other. */
    public static Transpose reversing(int width, int... shape) {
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
        apply(source.values(), 0, target.values(), 0, source.rows);
        return target;
    }

    /** Transposes tensors that lie end to end, from a byte index in any buffer to one in a heap buffer. */
    public void apply(ByteBuffer source, int from, ByteBuffer target, int to, int count) {
        if (lengths.length < 2 || bytes == 0) {
            target.put(to, source, from, count * bytes);
            return;
        }
        // Loops over arrays are so much faster that it pays to copy a mapped tensor into one first.
        byte[] in = source.hasArray() ? source.array() : new byte[bytes];
        for (int at = 0; at < count * bytes; at += bytes) {
            if (!source.hasArray()) {
                source.get(from + at, in);
            }
            int start = source.hasArray() ? source.arrayOffset() + from + at : 0;
            walk(0, in, start, target.array(), target.arrayOffset() + to + at);
        }
    }

    private void walk(int axis, byte[] source, int from, byte[] target, int to) {
        int last = lengths.length - 1;
        if (axis == last && contiguous == last) {
            System.arraycopy(source, from, target, to, lengths[last] * width);
        } else if (axis == last) {
            new Plane(width, source, sourceSteps[last], target, targetSteps[contiguous])
                    .transpose(from, to, lengths[last], lengths[contiguous]);
        } else if (axis == contiguous) {
            walk(axis + 1, source, from, target, to);
        } else {
            for (int i = 0; i < lengths[axis]; i++) {
                walk(axis + 1, source, from + i * sourceSteps[axis], target, to + i * targetSteps[axis]);
            }
        }
    }
}
