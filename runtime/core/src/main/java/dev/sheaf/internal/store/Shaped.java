package dev.sheaf.internal.store;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;

/**
 * Tensors of varying shape, whichever way their column holds them.
 *
 * @param elements each tensor's elements, with offsets from 0
 * @param lengths each tensor's stored shape, end to end
 */
record Shaped(ListData elements, FlatData lengths) {
    static Shaped of(TensorType type, Data column) {
        int rows = column.rows();
        int rank = type.rank();
        int count = Bytes.checkSize((long) rows * rank);
        if (column instanceof StructData parts) {
            return new Shaped(((ListData) parts.child(0)).rebased(), ((FlatData) parts.child(1)).reshape(count, 4));
        }
        ListData slices = (ListData) column;
        int[] shape = type.storedShape();
        int perSlice = type.elements();
        FlatData lengths = FlatData.allocate(count, 4);
        ByteBuffer offsets = Bytes.allocate(4L * rows + 4);
        for (int row = 0; row < rows; row++) {
            shape[0] = slices.length(row);
            for (int axis = 0; axis < rank; axis++) {
                Bytes.putInt(lengths.values(), (row * rank + axis) * 4, shape[axis]);
            }
            Bytes.putInt(offsets, row * 4 + 4, (slices.offset(row + 1) - slices.offset(0)) * perSlice);
        }
        FlatData values = (FlatData) slices.values();
        FlatData elements =
                values.reshape(values.rows() * perSlice, type.dtype().bytes());
        return new Shaped(new ListData(rows, offsets, elements), lengths);
    }

    int length(int row, int axis, int rank) {
        return Bytes.getInt(lengths.values(), (row * rank + axis) * 4);
    }
}
