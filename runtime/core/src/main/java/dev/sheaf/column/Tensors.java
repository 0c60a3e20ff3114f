package dev.sheaf.column;

import dev.sheaf.adapter.TensorRows;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.type.TensorType;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Makes tensors of the class that a dtype calls for. */
final class Tensors {
    private Tensors() {}

    /** Each row of the data is one tensor of the type. */
    static TensorColumn<?, ?, ?> over(TensorType type, Data data) {
        return switch (type.dtype()) {
            case BOOL -> new BooleanTensor(type, data);
            case INT8, UINT8 -> new ByteTensor(type, data);
            case INT16, UINT16 -> new ShortTensor(type, data);
            case INT32, UINT32 -> new IntTensor(type, data);
            case INT64, UINT64 -> new LongTensor(type, data);
            case FLOAT16, FLOAT32 -> new FloatTensor(type, data);
            case FLOAT64 -> new DoubleTensor(type, data);
        };
    }

    /** The dtype that a class of tensor has by default. */
    static DType dtypeOf(Class<?> tensorClass) {
        return Stream.of(DType.BOOL, DType.INT8, DType.INT16, DType.INT32, DType.INT64, DType.FLOAT32, DType.FLOAT64)
                .filter(dtype ->
                        over(TensorType.of(dtype), FlatData.allocate(0, 0)).getClass() == tensorClass)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(tensorClass + " is not one of the seven tensor types"));
    }

    /** The elements under a whole shape, which includes the axis of the rows. */
    static TensorColumn<?, ?, ?> shaped(DType dtype, Order order, int[] shape, FlatData elements) {
        boolean rowMajor = order == Order.ROW_MAJOR;
        int[] cell = rowMajor ? Arrays.copyOfRange(shape, 1, shape.length) : Arrays.copyOf(shape, shape.length - 1);
        int width = Bytes.checkSize((long) TensorRows.product(cell) * dtype.bytes());
        return over(TensorType.of(dtype, order, cell), elements.reshape(shape[rowMajor ? 0 : cell.length], width));
    }

    static <A> TensorColumn<?, ?, ?> copyOf(Element<A, ?> element, DType dtype, A values, Order order, int[] shape) {
        int count = element.length(values);
        FlatBuilder out = new FlatBuilder(dtype.bytes(), false);
        out.claim(count);
        element.put(values, out, 0, 1);
        out.advance(count);
        return shaped(dtype, order, checked(shape, count), out.view(Lease.FOREVER));
    }

    /** The shape, or that of a vector if it is empty, once it is known to hold this many elements. */
    static int[] checked(int[] shape, int count) {
        double product = 1;
        for (int length : shape) {
            product *= length < 0 ? Double.NaN : length;
        }
        if (shape.length > 0 && product != count) {
            throw new IllegalArgumentException(
                    "shape " + Arrays.toString(shape) + " does not hold " + count + " elements");
        }
        return shape.length == 0 ? new int[] {count} : shape;
    }

    static IntTensor ints(FlatData values) {
        return new IntTensor(TensorType.of(DType.INT32), values);
    }

    static IntTensor ints(int count, IntUnaryOperator value) {
        FlatData values = FlatData.allocate(count, 4);
        for (int i = 0; i < count; i++) {
            Bytes.putInt(values.values(), i * 4, value.applyAsInt(i));
        }
        return ints(values);
    }

    /** Rows that hold one element, given by its bits, throughout. */
    static FlatData filled(int rows, TensorType type, long bits) {
        int width = type.dtype().bytes();
        FlatData filled = FlatData.allocate(rows, Bytes.checkSize((long) type.elements() * width));
        Bytes.repeat(filled.values(), width, bits);
        return filled;
    }
}
