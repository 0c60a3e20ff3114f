package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds each row's shape, and checks that the row is rectangular and has the lengths that are required. */
final class ShapeReader {
    private final TensorForm form;
    private final int rank;
    private final int[] required;
    private final IntFunction<String> axisName;
    private final DType lengthType;

    /**
     * Both arguments go by physical axis.
     *
     * @param required a length, or {@code Tensor.ANY}
     */
    ShapeReader(TensorForm form, Stored stored, int[] required, IntFunction<String> axisName) {
        this.form = form;
        this.rank = form.rank();
        this.required = required;
        this.axisName = axisName;
        this.lengthType = form.shapePerRow()
                ? Objects.requireNonNull(stored.children().get(1).element().dtype())
                : DType.INT32;
    }

    Shapes read(Data values, @Nullable ByteBuffer live) {
        int[] lengths = new int[Bytes.checkSize(4L * values.rows() * rank) / 4];
        return form.shapePerRow() ? fromStruct((StructData) values, live, lengths) : fromLists(values, live, lengths);
    }

    private Shapes fromLists(Data values, @Nullable ByteBuffer live, int[] lengths) {
        int rows = values.rows();
        int[] starts = IntStream.rangeClosed(0, rows).toArray();
        Data level = values;
        int axis = 0;
        for (int depth = 0; depth < form.levels().size(); depth++) {
            ListData lists;
            try {
                lists = listsOf(level, depth == 0 ? live : null);
            } catch (Fault fault) {
                throw fault.inRow(Shapes.rowOf(starts, fault.row()));
            }
            int span = form.levels().get(depth);
            measure(lists, starts, live, axis, span, lengths);
            for (int row = 0; row <= rows; row++) {
                starts[row] = lists.offset(starts[row]);
            }
            level = lists.child();
            axis += span;
        }
        return new Shapes(rank, lengths, starts, level);
    }

    /** Sets the lengths of the axes that one level of lists spans. One of them at most is free. */
    private void measure(ListData lists, int[] starts, @Nullable ByteBuffer live, int axis, int span, int[] lengths) {
        long unit = Shapes.product(required, axis, axis + span);
        int free = IntStream.range(axis, axis + span)
                .filter(i -> required[i] == Tensor.ANY)
                .findFirst()
                .orElse(-1);
        for (int row = 0; row < starts.length - 1; row++) {
            if (!Masks.has(live, row)) {
                continue;
            }
            System.arraycopy(required, axis, lengths, row * rank + axis, span);
            long expected = unit;
            if (free >= 0) {
                int steps = starts[row] == starts[row + 1] || unit == 0 ? 0 : (int) (lists.length(starts[row]) / unit);
                lengths[row * rank + free] = steps;
                expected = steps * unit;
            }
            for (int list = starts[row]; list < starts[row + 1]; list++) {
                if (lists.length(list) != expected) {
                    throw span == 1
                            ? wrongLength(row, axis, expected, lists.length(list))
                            : new Fault(
                                    row,
                                    "expected " + (free < 0 ? "" : "a multiple of ") + unit + " elements for the shape "
                                            + TensorType.describe(Arrays.copyOfRange(required, axis, axis + span))
                                            + ", found " + lists.length(list) + "; change the shape, or use @Ragged");
                }
            }
        }
    }

    private Shapes fromStruct(StructData values, @Nullable ByteBuffer live, int[] lengths) {
        int rows = values.rows();
        ListData data = listsOf(values.child(0), live);
        Binder ints = (stored, mask) -> new NumberCast(lengthType, DType.INT32, false).convert((FlatData) stored);
        ListData shapes = new ListBinder(new NullBinder(TensorType.of(DType.INT32), ints))
                .bind(listsOf(values.child(1), live), null);
        ByteBuffer given = ((FlatData) shapes.child()).values();
        for (int row = 0; row < rows; row++) {
            if (!Masks.has(live, row)) {
                continue;
            }
            if (shapes.length(row) != rank) {
                throw new Fault(row, "expected " + rank + " axes, found " + shapes.length(row) + "; change the shape");
            }
            boolean negative = false;
            for (int axis = 0; axis < rank; axis++) {
                int length = Bytes.getInt(given, (shapes.offset(row) + axis) * 4);
                if (required[axis] != Tensor.ANY && length != required[axis]) {
                    throw wrongLength(row, axis, required[axis], length);
                }
                negative |= length < 0;
                lengths[row * rank + axis] = length;
            }
            if (negative || Shapes.product(lengths, row * rank, (row + 1) * rank) != data.length(row)) {
                throw new Fault(
                        row,
                        "expected the elements of its shape "
                                + Arrays.toString(Arrays.copyOfRange(lengths, row * rank, (row + 1) * rank))
                                + ", found "
                                + data.length(row) + "; the file is damaged");
            }
        }
        int[] starts = new int[rows + 1];
        data.offsets().asIntBuffer().get(0, starts);
        return new Shapes(rank, lengths, starts, data.child());
    }

    private static ListData listsOf(Data stored, @Nullable ByteBuffer live) {
        Cells cells = Cells.of(stored, live, false);
        int row = cells.firstNull(live);
        if (row >= 0) {
            throw new Fault(
                    row,
                    "expected a whole tensor, found a null list in it; read it as @Ragged lists that are @Nullable");
        }
        return Blanks.lists(cells.values(), live);
    }

    private Fault wrongLength(int row, int axis, long expected, int found) {
        return new Fault(
                row,
                "expected length " + expected + " on " + axisName.apply(axis) + ", found " + found
                        + "; use Tensor.ANY for an axis that differs between rows, or @Ragged if it differs within one");
    }
}
