package dev.sheaf.column;

import dev.sheaf.adapter.TensorRows;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * One tensor for each row, each with a shape of its own. Immutable and safe in any thread; {@link Column} says who owns
 * its memory.
 *
 * @param <T> the tensor type
 */
public final class VaryingTensorColumn<T extends Column<T>> extends Column<VaryingTensorColumn<T>> {
    private final TensorRows rows;

    VaryingTensorColumn(TensorType type, Data data) {
        super(Untyped.adapter(type), data);
        this.rows = TensorRows.of(type);
    }

    /** A copy of one or more tensors of the same dtype and rank, 2 or more, in the order of the first. */
    public static <T extends TensorColumn<?, ?, T>> VaryingTensorColumn<T> of(List<T> tensors) {
        if (tensors.isEmpty() || tensors.get(0).shape().length < 2) {
            throw new IllegalArgumentException("expected at least one tensor of rank 2 or more");
        }
        T first = tensors.get(0);
        int[] any = Arrays.stream(first.shape()).map(length -> Tensor.ANY).toArray();
        TensorAdapter<T> adapter = TensorAdapter.of(TensorType.of(first.dtype(), first.order(), any));
        DataBuilder out = adapter.type().empty().builder(false);
        for (T tensor : tensors) {
            if (tensor.dtype() != first.dtype()) {
                throw new SchemaException("expected tensors of " + first.dtype() + ", found one of " + tensor.dtype()
                        + "; convert it with cast");
            }
            adapter.write(tensor, out);
        }
        return new VaryingTensorColumn<>(adapter.type(), out.view(Lease.FOREVER));
    }

    /** A copy of one row's tensor. */
    @SuppressWarnings("unchecked") // The dtype and unit decide the class.
    public T get(int row) {
        TensorColumn<?, ?, ?> tensor = (TensorColumn<?, ?, ?>) adapter.read(data(), Objects.checkIndex(row, size()));
        return (T) Faces.ofTensor(tensor.tensorType().withUnit(rows.type().unit()), tensor.data());
    }

    /** Shape (rows, rank): each row's shape. */
    public IntTensor shapes() {
        int[] all = IntStream.range(0, size())
                .flatMap(row -> Arrays.stream(rows.shape(data(), row)))
                .toArray();
        return IntTensor.of(all, size(), rows.declared().length);
    }

    /** The tensors stacked, each padded at the end of every axis to the longest on it. */
    @SuppressWarnings("unchecked") // The dtype and unit decide the class.
    public T padded(Number fill) {
        return (T) asLists().values(fill);
    }

    /** True where {@link #padded} holds a value. */
    public BooleanTensor mask() {
        return asLists().mask();
    }

    /** Each stored axis as one level of lists. */
    private Padded asLists() {
        int[] declared = rows.type().storedShape();
        int rank = declared.length;
        StructData parts = (StructData) data();
        ByteBuffer shapes = ((FlatData) parts.child(1)).values();
        Data lists = ((ListData) parts.child(0)).values();
        Type type = rows.type().withStoredShape();
        Padding[] paddings = new Padding[rank];
        for (int axis = rank - 1; axis >= 0; axis--) {
            FlatBuilder offsets = new FlatBuilder(4, false);
            offsets.addInt(0);
            int longest = Math.max(0, declared[axis]);
            for (int row = 0, end = 0; row < size(); row++) {
                long repeats = 1;
                for (int outer = 0; outer < axis; outer++) {
                    repeats = Bytes.checkSize(repeats * Bytes.getInt(shapes, (row * rank + outer) * 4));
                }
                int length = Bytes.getInt(shapes, (row * rank + axis) * 4);
                longest = Math.max(longest, length);
                for (int i = 0; i < repeats; i++) {
                    end += length;
                    offsets.addInt(end);
                }
            }
            lists = new ListData(offsets.rows() - 1, offsets.buffer(), lists);
            type = new ListType(type);
            paddings[axis] = Padding.right().to(longest);
        }
        return new Padded(type, lists, paddings);
    }
}
