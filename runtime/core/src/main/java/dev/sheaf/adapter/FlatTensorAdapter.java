package dev.sheaf.adapter;

import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import org.jspecify.annotations.Nullable;

/** A tensor as a flat array, which is in the tensor's order already. At most one axis varies. */
public record FlatTensorAdapter<A>(Element<A, ?> element, TensorRows rows) implements Adapter<A> {
    @Override
    public Type type() {
        return rows.type();
    }

    @Override
    public void write(@Nullable A value, DataBuilder out) {
        A array = Adapter.require(value);
        int[] shape = shapeOf(element.length(array));
        FlatBuilder elements = rows.elements(out);
        element.put(array, elements, rows.begin(elements, shape), 1);
        rows.end(out, shape);
    }

    private int[] shapeOf(int length) {
        boolean fixed = rows.layout() == TensorType.Layout.FIXED;
        if (fixed ? length != rows.fixedElements() : length % rows.fixedElements() != 0) {
            throw new BadValueException("expected " + (fixed ? "" : "a multiple of ") + rows.fixedElements()
                    + " elements for shape " + TensorType.describe(rows.declared()) + ", found " + length);
        }
        if (fixed) {
            return rows.declared();
        }
        int[] shape = rows.declared().clone();
        shape[rows.type().shape().indexOf(Tensor.ANY)] = length / rows.fixedElements();
        return shape;
    }

    @Override
    public A read(Data in, int row) {
        int length = rows.layout() == TensorType.Layout.FIXED
                ? rows.fixedElements()
                : TensorRows.product(rows.shape(in, row));
        return element.get(rows.elements(in), rows.start(in, row), 1, length);
    }

    @Override
    public void readAll(Data in, int from, int count, @Nullable Object[] out, int at, int stride) {
        if (!(in instanceof FlatData fixed)) {
            Adapter.super.readAll(in, from, count, out, at, stride);
            return;
        }
        int length = rows.fixedElements();
        for (int i = 0; i < count; i++) {
            out[at + i * stride] = element.get(fixed, (from + i) * length, 1, length);
        }
    }
}
