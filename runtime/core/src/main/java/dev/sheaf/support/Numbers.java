package dev.sheaf.support;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.BoxAdapter;
import dev.sheaf.adapter.FlatTensorAdapter;
import dev.sheaf.adapter.NestedTensorAdapter;
import dev.sheaf.adapter.RaggedAdapter;
import dev.sheaf.adapter.TensorRows;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.column.Storage;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.TensorType;
import org.jspecify.annotations.Nullable;

/**
 * Numbers of one Java type and one stored type: their adapters, and the steps of a generated loop over nested arrays.
 * It holds no data, and is safe in any thread.
 *
 * <p>Each adapter says which column a batch's accessor gives, where {@code T} is the element's tensor type, or {@code
 * QuantityColumn<T>} if there is a unit.
 *
 * @param <A> the array type
 * @param <V> the box
 */
public record Numbers<A, V>(Element<A, V> element, TensorType type) {
    public static final Numbers<boolean[], Boolean> BOOL = of(Element.BOOLEAN, DType.BOOL);
    public static final Numbers<byte[], Byte> INT8 = of(Element.BYTE, DType.INT8);
    public static final Numbers<byte[], Byte> UINT8 = of(Element.BYTE, DType.UINT8);
    public static final Numbers<short[], Short> INT16 = of(Element.SHORT, DType.INT16);
    public static final Numbers<short[], Short> UINT16 = of(Element.SHORT, DType.UINT16);
    public static final Numbers<char[], Character> CHAR = of(Element.CHAR, DType.UINT16);
    public static final Numbers<int[], Integer> INT32 = of(Element.INT, DType.INT32);
    public static final Numbers<int[], Integer> UINT32 = of(Element.INT, DType.UINT32);
    public static final Numbers<long[], Long> INT64 = of(Element.LONG, DType.INT64);
    public static final Numbers<long[], Long> UINT64 = of(Element.LONG, DType.UINT64);
    public static final Numbers<float[], Float> FLOAT16 = of(Element.HALF, DType.FLOAT16);
    public static final Numbers<float[], Float> FLOAT32 = of(Element.FLOAT, DType.FLOAT32);
    public static final Numbers<double[], Double> FLOAT64 = of(Element.DOUBLE, DType.FLOAT64);

    private static <A, V> Numbers<A, V> of(Element<A, V> element, DType dtype) {
        return new Numbers<>(element, TensorType.of(dtype));
    }

    /** Starts a tensor's description. */
    public Numbers<A, V> rowMajor(int... shape) {
        return new Numbers<>(element, TensorType.of(type.dtype(), Order.ROW_MAJOR, shape));
    }

    /** Starts a tensor's description. */
    public Numbers<A, V> columnMajor(int... shape) {
        return new Numbers<>(element, TensorType.of(type.dtype(), Order.COLUMN_MAJOR, shape));
    }

    public Numbers<A, V> withAxes(String... names) {
        return new Numbers<>(element, type.withAxes(names));
    }

    public Numbers<A, V> withUnit(String symbol) {
        return new Numbers<>(element, type.withUnit(symbol));
    }

    public Numbers<A, V> withMissing(String text) {
        return new Numbers<>(element, type.withMissing(text));
    }

    /** A primitive or its box: {@code T}. A primitive's rows go round it, with no box. */
    public Adapter<V> scalar() {
        return new BoxAdapter<>(element, type);
    }

    /** A ragged primitive array: {@code RaggedColumn<T>}. */
    public Adapter<A> ragged() {
        return new RaggedAdapter<>(element, new ListType(type));
    }

    /**
     * A tensor as a flat array. Like the other tensors it gives {@code T} if no axis varies, {@code RaggedColumn<T>} if
     * the first stored axis alone does, and else {@code VaryingTensorColumn<T>}.
     */
    public Adapter<A> flat() {
        return new FlatTensorAdapter<>(element, TensorRows.of(type));
    }

    /** A tensor as nested arrays. */
    public <N> Adapter<N> nested(NestedTensorAdapter.Writer<N> writer, NestedTensorAdapter.Reader<N> reader) {
        return new NestedTensorAdapter<>(element, TensorRows.of(type), writer, reader);
    }

    /** A tensor as a tensor value, such as {@code FloatTensor}. */
    @SuppressWarnings("unchecked") // The dtype decides the class.
    public <T> Adapter<T> tensor() {
        return (Adapter<T>) Storage.tensorAdapter(type);
    }

    /** Refuses an outer array that is null or has another length. */
    public static void checkAxis(Object @Nullable [] array, int axis, int length) {
        if (array == null || array.length != length) {
            throw wrong(axis, length, array == null ? "null" : "length " + array.length);
        }
    }

    /** Checks an innermost array likewise, and puts its elements {@code stride} apart. */
    public void put(@Nullable A array, int axis, int length, FlatBuilder out, int at, int stride) {
        if (array == null || element.length(array) != length) {
            throw wrong(axis, length, array == null ? "null" : "length " + element.length(array));
        }
        element.put(array, out, at, stride);
    }

    /** An innermost array, of elements that lie {@code stride} apart. */
    public A get(FlatData in, int at, int stride, int length) {
        return element.get(in, at, stride, length);
    }

    private static BadValueException wrong(int axis, int length, String found) {
        return new BadValueException("expected length " + length + " on axis " + axis + ", found " + found);
    }
}
