package dev.sheaf.type;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Halves;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Numbers: a scalar if the shape is empty, else a tensor. An immutable value, safe in any thread.
 *
 * @param shape the axes as Java indexes them, with {@code Tensor.ANY} where one varies
 * @param order whether the stored axes are these, or these reversed
 * @param axes a name for each axis of the shape, or none
 * @param unit the unit's symbol, if there is one
 * @param missing the element that stands for null, as Java parses it: it is itself in memory, and null in a file
 */
public record TensorType(
        DType dtype,
        List<Integer> shape,
        Order order,
        List<String> axes,
        @Nullable String unit,
        @Nullable String missing)
        implements Type {

    /** How the rows lie in memory. Elements are always row-major in the stored shape. */
    public enum Layout {
        /** No axis varies: one {@code FlatData} row is one tensor. */
        FIXED,
        /** The first stored axis alone varies: a {@code ListData} over the rows of {@link #slice()}. */
        RAGGED,
        /** A {@code StructData} of the elements (a {@code ListData}) and the stored shape (flat 32-bit lengths). */
        VARYING
    }

    /** Copies the lists. */
    public TensorType {
        shape = List.copyOf(shape);
        axes = List.copyOf(axes);
    }

    /** A row-major tensor or, with no shape, a scalar. */
    public static TensorType of(DType dtype, int... shape) {
        return of(dtype, Order.ROW_MAJOR, shape);
    }

    /** A tensor in either order. */
    public static TensorType of(DType dtype, Order order, int... shape) {
        return new TensorType(dtype, Arrays.stream(shape).boxed().toList(), order, List.of(), null, null);
    }

    /** With names for the axes. */
    public TensorType withAxes(String... names) {
        return new TensorType(dtype, shape, order, List.of(names), unit, missing);
    }

    /** With a unit, or with none. */
    public TensorType withUnit(@Nullable String symbol) {
        return new TensorType(dtype, shape, order, axes, symbol, missing);
    }

    /** With an element that stands for null, or with none. */
    public TensorType withMissing(@Nullable String element) {
        return new TensorType(dtype, shape, order, axes, unit, element);
    }

    /** With another element type. */
    public TensorType withDtype(DType other) {
        return new TensorType(other, shape, order, axes, unit, missing);
    }

    /** With another shape, given slowest axis first, and no axis names. */
    public TensorType withStoredShape(int... stored) {
        return new TensorType(dtype, inOrder(Arrays.stream(stored).boxed().toList()), order, List.of(), unit, missing);
    }

    /** The number of axes. */
    public int rank() {
        return shape.size();
    }

    /** The axes as a file has them, slowest first. */
    public int[] storedShape() {
        return inOrder(shape).stream().mapToInt(Integer::intValue).toArray();
    }

    /** The axis names as a file has them, or none. */
    public List<String> storedAxes() {
        return inOrder(axes);
    }

    private <T> List<T> inOrder(List<T> items) {
        if (order == Order.ROW_MAJOR) {
            return items;
        }
        List<T> reversed = new ArrayList<>(items);
        Collections.reverse(reversed);
        return reversed;
    }

    /** The product of the axes that do not vary. */
    public int elements() {
        long product = 1;
        for (int length : shape) {
            product = Bytes.checkSize(product * (length == Tensor.ANY ? 1 : length));
        }
        return (int) product;
    }

    /** How the rows lie in memory. */
    public Layout layout() {
        int varying = Collections.frequency(shape, Tensor.ANY);
        if (varying == 0) {
            return Layout.FIXED;
        }
        return varying == 1 && storedShape()[0] == Tensor.ANY ? Layout.RAGGED : Layout.VARYING;
    }

    /** The type of one step along the first stored axis. */
    public TensorType slice() {
        return withStoredShape(Arrays.copyOfRange(storedShape(), 1, rank()));
    }

    /** The bits of the missing element, in the low bytes. There must be one. */
    public long missingBits() {
        String text = Objects.requireNonNull(missing);
        return switch (dtype) {
            case BOOL -> Boolean.parseBoolean(text) ? 1 : 0;
            case FLOAT16 -> Halves.fromFloat(Float.parseFloat(text));
            case FLOAT32 -> Float.floatToRawIntBits(Float.parseFloat(text));
            case FLOAT64 -> Double.doubleToRawLongBits(Double.parseDouble(text));
            default -> new BigInteger(text).longValue();
        };
    }

    @Override
    public Data empty() {
        return switch (layout()) {
            case FIXED -> FlatData.allocate(0, Bytes.checkSize((long) elements() * dtype.bytes()));
            case RAGGED -> ListData.empty(slice().empty());
            case VARYING ->
                new StructData(
                        0,
                        List.of(ListData.empty(FlatData.allocate(0, dtype.bytes())), FlatData.allocate(0, 4 * rank())));
        };
    }

    /** A shape as text, such as {@code (ANY, 3)}. */
    public static String describe(int... shape) {
        return Arrays.stream(shape)
                .mapToObj(length -> length == Tensor.ANY ? "ANY" : Integer.toString(length))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    @Override
    public String toString() {
        String text = dtype.name().toLowerCase(Locale.ROOT);
        if (rank() > 0) {
            text += describe(shape.stream().mapToInt(Integer::intValue).toArray());
            text += order == Order.COLUMN_MAJOR ? " column-major" : "";
        }
        return unit == null ? text : text + " in " + Text.printable(unit);
    }
}
