package dev.sheaf.internal.bind;

import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Transpose;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads tensors of any stored form into the layout of a wanted shape. */
final class TensorBinder implements Binder {
    private final TensorType wanted;
    private final TensorType.Layout layout;
    private final TensorForm form;
    private final Binder elements;
    /** The physical axis of each of the wanted type's stored axes. */
    private final int[] axes;

    private final ShapeReader reader;
    private final @Nullable Transpose uniform;
    private final int count;
    private final int width;

    TensorBinder(TensorType wanted, Stored stored, TensorForm given, Binder elements) {
        int[] shape = wanted.storedShape();
        this.wanted = wanted;
        this.layout = wanted.layout();
        this.elements = elements;
        this.count = wanted.elements();
        this.width = Bytes.checkSize((long) count * wanted.dtype().bytes());
        this.form = given.rank() == 1 && !given.declared() && shape.length > 1 ? flatList(given, shape) : given;
        if (form.rank() != shape.length) {
            throw new Mismatch("the file has " + form.rank() + " axes, not " + shape.length
                    + "; declare its shape, since Sheaf never reshapes");
        }
        this.axes = form.axesFor(wanted.axes().isEmpty() ? Collections.nCopies(shape.length, "") : wanted.storedAxes());
        int[] found = Arrays.stream(axes).map(axis -> form.shape()[axis]).toArray();
        if (!fits(shape, found, false)) {
            boolean namesDecide = !wanted.axes().isEmpty() && !form.names().contains("");
            throw new Mismatch(
                    !namesDecide && fits(shape, found, true)
                            ? "the axes are reversed, so the likely fix is order = "
                                    + wanted.order().reversed()
                            : "declare the file's shape"
                                    + (wanted.order() == Order.ROW_MAJOR ? "" : ", reversed")
                                    + ", since Sheaf never reshapes");
        }
        int[] required = form.shape().clone();
        for (int axis = 0; axis < shape.length; axis++) {
            required[axes[axis]] = Math.max(shape[axis], found[axis]);
        }
        this.reader = new ShapeReader(form, stored, required, this::axisName);
        this.uniform = layout != TensorType.Layout.FIXED || Shapes.keepsOrder(axes)
                ? null
                : new Transpose(wanted.dtype().bytes(), required, axes);
    }

    /** A flat list has no shape of its own, so it takes the wanted one if its length allows. */
    private TensorForm flatList(TensorForm list, int[] shape) {
        long free = Arrays.stream(shape).filter(length -> length == Tensor.ANY).count();
        int length = list.shape()[0];
        if (free > 1) {
            throw new Mismatch("a flat list cannot give two axes that vary; fix all axes but one");
        }
        if (length != Tensor.ANY && ((free == 0 || count == 0) ? length != count : length % count != 0)) {
            throw new Mismatch("the shape needs " + (free == 0 ? "" : "a multiple of ") + count
                    + " elements; declare one that holds " + length);
        }
        return list.shapedAs(shape);
    }

    private static boolean fits(int[] shape, int[] found, boolean reversed) {
        return IntStream.range(0, shape.length).allMatch(axis -> {
            int length = found[reversed ? shape.length - 1 - axis : axis];
            return length == shape[axis] || length == Tensor.ANY || shape[axis] == Tensor.ANY;
        });
    }

    /** A physical axis as the component counts and names it. */
    private String axisName(int physical) {
        int stored = Arrays.stream(axes).boxed().toList().indexOf(physical);
        int axis = wanted.order() == Order.ROW_MAJOR ? stored : axes.length - 1 - stored;
        return "axis " + axis
                + (wanted.axes().isEmpty()
                        ? ""
                        : " (" + Text.printable(wanted.axes().get(axis)) + ")");
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        Data dense = denseElements(values, live);
        if (dense != null) {
            FlatData tensors = bindElements(dense, element -> element / count).reshape(values.rows(), width);
            return uniform == null ? tensors : uniform.eachRow(tensors);
        }
        Shapes shapes = reader.read(values, live);
        FlatData flat = shapes.transpose(bindElements(shapes.elements(), shapes::rowOf), axes);
        int rows = values.rows();
        return switch (layout) {
            case FIXED -> live == null ? flat.reshape(rows, width) : spread(flat, live, rows);
            case RAGGED -> ragged(shapes, flat);
            case VARYING ->
                new StructData(
                        rows,
                        List.of(
                                new ListData(rows, Shapes.buffer(shapes.starts()), flat),
                                new FlatData(rows, 4 * axes.length, Shapes.buffer(shapes.lengthsAlong(axes)))));
        };
    }

    /** The elements of fixed-size lists, whose lengths the schema has settled; null if the rows need a look. */
    private @Nullable Data denseElements(Data values, @Nullable ByteBuffer live) {
        if (layout != TensorType.Layout.FIXED) {
            return null;
        }
        Data level = values;
        for (int depth = 0; depth < form.levels().size(); depth++) {
            if (!(level instanceof FixedListData fixed)) {
                return null;
            }
            level = fixed.child();
        }
        if (live == null) {
            return level;
        }
        // Zeros stay zeros in any type, but not in any unit.
        String unit = form.element().unit();
        if (level instanceof FlatData flat && (unit == null || unit.equals(wanted.unit()))) {
            return Blanks.flat(flat.reshape(values.rows(), count * flat.width()), live)
                    .reshape(flat.rows(), flat.width());
        }
        return null;
    }

    private FlatData bindElements(Data stored, IntUnaryOperator rowOf) {
        try {
            return (FlatData) elements.bind(stored, null);
        } catch (Fault fault) {
            throw fault.inRow(rowOf.applyAsInt(fault.row()));
        }
    }

    /** Puts blank tensors between those of the mask. */
    private Data spread(FlatData flat, ByteBuffer live, int rows) {
        int present = Bits.count(live, rows);
        Room.check((long) (rows - present) * width, "null tensors");
        return flat.reshape(present, width).take(Masks.ranks(live, rows));
    }

    private ListData ragged(Shapes shapes, FlatData flat) {
        int[] offsets = new int[shapes.rows() + 1];
        for (int row = 0; row < shapes.rows(); row++) {
            offsets[row + 1] = Bytes.checkSize((long) offsets[row] + shapes.lengths()[row * axes.length + axes[0]]);
        }
        return new ListData(shapes.rows(), Shapes.buffer(offsets), flat.reshape(offsets[shapes.rows()], width));
    }
}
