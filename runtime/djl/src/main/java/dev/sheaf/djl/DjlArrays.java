package dev.sheaf.djl;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.column.TensorColumn;
import dev.sheaf.errors.SchemaException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;

/** Converts single tensors to and from DJL's arrays. Stateless and safe in any thread. */
public final class DjlArrays {
    private static final Map<DType, DataType> TYPES = Map.of(
            DType.BOOL, DataType.BOOLEAN,
            DType.INT8, DataType.INT8,
            DType.UINT8, DataType.UINT8,
            DType.INT32, DataType.INT32,
            DType.INT64, DataType.INT64,
            DType.FLOAT16, DataType.FLOAT16,
            DType.FLOAT32, DataType.FLOAT32,
            DType.FLOAT64, DataType.FLOAT64);

    private DjlArrays() {}

    /**
     * A copy with the same shape and indexes, which the manager owns. Integer types that engines lack are widened: 16
     * bits to {@code INT32}, and the wider unsigned ones to {@code INT64}.
     */
    public static NDArray toDjl(NDManager manager, TensorColumn<?, ?, ?> tensor) {
        DType dtype = tensor.dtype();
        DType known = TYPES.containsKey(dtype) ? dtype : dtype.bytes() == 2 ? DType.INT32 : DType.INT64;
        ByteBuffer bytes = tensor.toOrder(Order.ROW_MAJOR).cast(known).buffer();
        Shape shape = new Shape(Arrays.stream(tensor.shape()).asLongStream().toArray());
        NDArray array = manager.create(bytes, shape, TYPES.get(known));
        if (!bytes.isDirect()) {
            return array;
        }
        // The engine shares a direct buffer, and an operation in place would write to a read-only mapping.
        try (array) {
            return array.duplicate();
        }
    }

    /**
     * A row-major copy that owns its heap memory. A scalar becomes a vector of one.
     *
     * @throws SchemaException for a data type that Sheaf lacks
     */
    public static TensorColumn<?, ?, ?> toSheaf(NDArray array) {
        DType dtype = TYPES.keySet().stream()
                .filter(candidate -> TYPES.get(candidate) == array.getDataType())
                .findFirst()
                .orElseThrow(() -> new SchemaException(
                        "an array of " + array.getDataType() + " has no Sheaf tensor type; convert it with toType"));
        int[] shape = Arrays.stream(array.getShape().getShape())
                .mapToInt(Math::toIntExact)
                .toArray();
        return TensorColumn.wrap(array.toByteBuffer(), dtype, Order.ROW_MAJOR, shape)
                .copy();
    }
}
