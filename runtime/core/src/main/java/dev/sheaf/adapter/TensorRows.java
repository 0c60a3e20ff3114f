package dev.sheaf.adapter;

import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;

/**
 * Finds a tensor's elements in each of the three layouts of a {@link TensorType}. Shapes are as Java indexes them, and
 * positions count elements.
 *
 * @param declared the type's shape, which nobody changes
 * @param fixedElements the product of the axes that do not vary
 */
public record TensorRows(TensorType type, TensorType.Layout layout, int[] declared, int fixedElements) {
    public static TensorRows of(TensorType type) {
        int[] declared = type.shape().stream().mapToInt(Integer::intValue).toArray();
        return new TensorRows(type, type.layout(), declared, type.elements());
    }

    /** The number of elements in a shape. */
    public static int product(int[] shape) {
        long product = 1;
        for (int length : shape) {
            product = Bytes.checkSize(product * length);
        }
        return (int) product;
    }

    /** The builder that takes the elements. */
    public FlatBuilder elements(DataBuilder out) {
        if (layout == TensorType.Layout.FIXED) {
            return (FlatBuilder) out;
        }
        return (FlatBuilder) list(out).child();
    }

    private ListBuilder list(DataBuilder out) {
        return (ListBuilder) (layout == TensorType.Layout.RAGGED ? out : ((StructBuilder) out).child(0));
    }

    /** Makes room for a tensor, and returns where it starts. */
    public int begin(FlatBuilder elements, int[] shape) {
        elements.claim(steps(shape));
        return elements.rows() * elementsPerStep();
    }

    /** Counts the tensor as written. */
    public void end(DataBuilder out, int[] shape) {
        elements(out).advance(steps(shape));
        if (layout != TensorType.Layout.FIXED) {
            list(out).endRow();
        }
        if (layout == TensorType.Layout.VARYING) {
            StructBuilder parts = (StructBuilder) out;
            FlatBuilder shapes = (FlatBuilder) parts.child(1);
            int at = shapes.claim(1);
            for (int stored = 0; stored < shape.length; stored++) {
                Bytes.putInt(shapes.buffer(), at + stored * 4, shape[axis(stored)]);
            }
            shapes.advance(1);
            parts.endRow();
        }
    }

    /** How many rows of the elements' node one tensor takes. */
    private int steps(int[] shape) {
        if (layout == TensorType.Layout.FIXED) {
            return 1;
        }
        return layout == TensorType.Layout.RAGGED ? shape[axis(0)] : product(shape);
    }

    private int elementsPerStep() {
        return layout == TensorType.Layout.VARYING ? 1 : fixedElements;
    }

    private int axis(int stored) {
        return type.order() == Order.ROW_MAJOR ? stored : declared.length - 1 - stored;
    }

    /** The node that holds the elements. */
    public FlatData elements(Data in) {
        return (FlatData) (layout == TensorType.Layout.FIXED ? in : list(in).child());
    }

    private ListData list(Data in) {
        return (ListData) (layout == TensorType.Layout.RAGGED ? in : ((StructData) in).child(0));
    }

    /** Where a row's tensor starts. */
    public int start(Data in, int row) {
        return (layout == TensorType.Layout.FIXED ? row : list(in).offset(row)) * elementsPerStep();
    }

    /** A row's shape, which the caller does not change. */
    public int[] shape(Data in, int row) {
        if (layout == TensorType.Layout.FIXED) {
            return declared;
        }
        int[] shape = declared.clone();
        if (layout == TensorType.Layout.RAGGED) {
            shape[axis(0)] = list(in).length(row);
        } else {
            ByteBuffer shapes = ((FlatData) ((StructData) in).child(1)).values();
            for (int stored = 0; stored < shape.length; stored++) {
                shape[axis(stored)] = Bytes.getInt(shapes, (row * shape.length + stored) * 4);
            }
        }
        return shape;
    }

    /** Refuses a shape that the type does not allow. */
    public void check(int[] shape) {
        boolean fits = shape.length == declared.length;
        for (int axis = 0; fits && axis < shape.length; axis++) {
            fits = declared[axis] == Tensor.ANY || declared[axis] == shape[axis];
        }
        if (!fits) {
            throw new BadValueException(
                    "expected shape " + TensorType.describe(declared) + ", found " + TensorType.describe(shape));
        }
    }
}
