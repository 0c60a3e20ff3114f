package dev.sheaf.adapter;

import dev.sheaf.annotations.Tensor;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import org.jspecify.annotations.Nullable;

/** A tensor as nested arrays, whose loops are generated. */
public record NestedTensorAdapter<T, A>(Element<A, ?> element, TensorRows rows, Writer<T> writer, Reader<T> reader)
        implements Adapter<T> {
    /** Checks each array against the shape and puts its elements, from position {@code at} on. */
    public interface Writer<T> {
        void write(T value, int[] shape, FlatBuilder out, int at);
    }

    /** Makes the arrays of a shape from the elements at position {@code at} on. */
    public interface Reader<T> {
        T read(int[] shape, FlatData in, int at);
    }

    @Override
    public Type type() {
        return rows.type();
    }

    @Override
    public void write(@Nullable T value, DataBuilder out) {
        T arrays = Adapter.require(value);
        int[] shape = rows.layout() == TensorType.Layout.FIXED ? rows.declared() : measure(arrays);
        FlatBuilder elements = rows.elements(out);
        writer.write(arrays, shape, elements, rows.begin(elements, shape));
        rows.end(out, shape);
    }

    /** Takes each varying axis from the first array on it. The writer holds the others to that. */
    @SuppressWarnings("unchecked") // Below the last array of objects lies the element's array.
    private int[] measure(T arrays) {
        int[] shape = rows.declared().clone();
        Object first = arrays;
        for (int axis = 0; axis < shape.length; axis++) {
            int length = 0;
            if (first instanceof Object[] outer) {
                length = outer.length;
                first = length == 0 ? null : outer[0];
            } else if (first != null) {
                length = element.length((A) first);
            }
            shape[axis] = shape[axis] == Tensor.ANY ? length : shape[axis];
        }
        return shape;
    }

    @Override
    public T read(Data in, int row) {
        return reader.read(rows.shape(in, row), rows.elements(in), rows.start(in, row));
    }
}
