package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.TensorRows;
import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A tensor as a tensor value. One in the other order is transposed, so that its indexes keep their meaning. */
record TensorAdapter<T extends TensorColumn<?, ?, T>>(TensorRows rows) implements Adapter<T> {
    static <T extends TensorColumn<?, ?, T>> TensorAdapter<T> of(TensorType type) {
        return new TensorAdapter<>(TensorRows.of(type));
    }

    @Override
    public TensorType type() {
        return rows.type();
    }

    @Override
    public void write(@Nullable T value, DataBuilder out) {
        T tensor = Adapter.require(value);
        int[] shape = tensor.shape();
        rows.check(shape);
        DType dtype = type().dtype();
        if (!Conform.sameJavaType(tensor.dtype(), dtype)) {
            throw new BadValueException("expected elements of " + dtype + ", found " + tensor.dtype());
        }
        FlatData ordered = tensor.toOrder(type().order()).elements();
        ByteBuffer bytes = Conform.stored(ordered, tensor.dtype(), dtype).values();
        FlatBuilder elements = rows.elements(out);
        int at = rows.begin(elements, shape) * dtype.bytes();
        elements.buffer().put(at, bytes, 0, bytes.limit());
        rows.end(out, shape);
    }

    @Override
    @SuppressWarnings("unchecked") // The dtype decides the class.
    public T read(Data in, int row) {
        int[] shape = rows.shape(in, row);
        int width = type().dtype().bytes();
        FlatData copy = FlatData.allocate(TensorRows.product(shape), width);
        copy.values().put(0, rows.elements(in).values(), rows.start(in, row) * width, copy.rows() * width);
        return (T) Tensors.shaped(type().dtype(), type().order(), shape, copy);
    }
}
