package dev.sheaf.tests.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Codec;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.Batch;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.IntTensor;
import dev.sheaf.column.TensorColumn;
import dev.sheaf.errors.SchemaException;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AxisReversalTest {
    @Property(seed = "1", tries = 8)
    void rowsAndBatchesComeBack(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        check(Tensors_NestedArrow.codec(), Tensors.Nested.class, random);
        check(Tensors_NestedReversedArrow.codec(), Tensors.NestedReversed.class, random);
        check(Tensors_FlatArrow.codec(), Tensors.Flat.class, random);
        check(Tensors_FlatReversedArrow.codec(), Tensors.FlatReversed.class, random);
        check(Tensors_ValuesArrow.codec(), Tensors.Values.class, random);
        check(Tensors_ValuesReversedArrow.codec(), Tensors.ValuesReversed.class, random);
        check(Tensors_PrimitivesArrow.codec(), Tensors.Primitives.class, random);
        check(Tensors_PrimitivesReversedArrow.codec(), Tensors.PrimitivesReversed.class, random);
    }

    private static <R extends Record, B extends Batch<R, B>> void check(Codec<R, B> codec, Class<R> type, Random random)
            throws Exception {
        Order order = type.getSimpleName().endsWith("Reversed") ? Order.COLUMN_MAJOR : Order.ROW_MAJOR;
        RecordComponent[] parts = type.getRecordComponents();
        IntFunction<int[]> shapeOf = i -> parts.length == 8 ? new int[] {2, 3, 4} : Tensors.SHAPES[i];
        List<R> rows = new ArrayList<>();
        for (int count = 2 + random.nextInt(7); rows.size() < count; ) {
            Object[] values = new Object[parts.length];
            Arrays.setAll(values, i -> random(parts[i].getType(), shapeOf.apply(i), random));
            rows.add(type.cast(type.getDeclaredConstructors()[0].newInstance(values)));
        }
        Laws.check(codec, rows);

        B batch = codec.stack(rows);
        for (int i = 0; i < parts.length; i++) {
            TensorColumn<?, ?, ?> stacked = (TensorColumn<?, ?, ?>) batch.column(parts[i].getName());
            int[] shape = shapeOf.apply(i);
            List<Object> memory = new ArrayList<>();
            for (R row : rows) {
                Object value = Laws.component(row, parts[i]);
                IntStream.range(0, size(shape)).forEach(at -> memory.add(element(value, shape, order, at)));
            }
            IntStream count = IntStream.of(rows.size());
            IntStream axes = Arrays.stream(shape);
            assertThat(stacked.order()).isEqualTo(order);
            assertThat(stacked.shape())
                    .isEqualTo(
                            (order == Order.ROW_MAJOR ? IntStream.concat(count, axes) : IntStream.concat(axes, count))
                                    .toArray());
            assertThat(stacked.toList()).isEqualTo(memory);
        }
    }

    /** The element that belongs at a place in memory. */
    private static Object element(Object value, int[] shape, Order order, int at) {
        int[] index = new int[shape.length];
        for (int step = 0, rest = at; step < shape.length; step++) {
            int axis = order == Order.COLUMN_MAJOR ? step : shape.length - 1 - step;
            index[axis] = rest % shape[axis];
            rest /= shape[axis];
        }
        if (value instanceof FloatTensor tensor) {
            return tensor.get(index);
        } else if (value instanceof float[] flat) {
            return flat[at];
        }
        Object found = value;
        for (int i : index) {
            found = Array.get(found, i);
        }
        return found instanceof Character c ? (Object) (short) c.charValue() : found;
    }

    private static int size(int[] shape) {
        return Arrays.stream(shape).reduce(1, (a, b) -> a * b);
    }

    private static Object random(Class<?> type, int[] shape, Random random) {
        if (type == FloatTensor.class) {
            return FloatTensor.of(
                    (float[]) random(float[].class, shape, random),
                    random.nextBoolean() ? Order.ROW_MAJOR : Order.COLUMN_MAJOR,
                    shape);
        }
        Class<?> inner = type.getComponentType();
        Object array = Array.newInstance(inner, inner.isArray() ? shape[0] : size(shape));
        for (int i = 0; i < Array.getLength(array); i++) {
            Array.set(
                    array,
                    i,
                    switch (inner.getName()) {
                        case "boolean" -> random.nextBoolean();
                        case "byte" -> (byte) random.nextInt();
                        case "short" -> (short) random.nextInt();
                        case "char" -> (char) random.nextInt();
                        case "int" -> random.nextInt();
                        case "long" -> random.nextLong();
                        case "float" -> random.nextFloat();
                        case "double" -> random.nextGaussian();
                        default -> random(inner, Arrays.copyOfRange(shape, 1, shape.length), random);
                    });
        }
        return array;
    }

    record Rows(@Tensor(shape = {3, 2}) int[][] x) {}

    record Columns(
            @Tensor(
                    shape = {2, 3},
                    order = Order.COLUMN_MAJOR)
            int[][] x) {}

    @Test
    void aColumnMajorComponentSeesTheAxesReversed(@TempDir Path folder) {
        Path file = folder.resolve("x.arrow");
        AxisReversalTest_ColumnsArrow.write(file, List.of(new Columns(new int[][] {{1, 2, 3}, {4, 5, 6}})));

        try (var data = AxisReversalTest_RowsArrow.open(file)) {
            assertThat(data.get(0).x()).isEqualTo(new int[][] {{1, 4}, {2, 5}, {3, 6}});
        }
    }

    @Test
    void aBuilderRefusesTheOtherOrderAndNamesBothWaysOut() {
        IntTensor stacked = IntTensor.of(IntStream.range(0, 24).toArray(), 2, 3, 4);
        var builder = AxisReversalTest_ColumnsBatch.builder();

        assertThatThrownBy(() -> builder.x(stacked))
                .isInstanceOf(SchemaException.class)
                .hasMessageContainingAll("'x'", "reversed()", "toOrder");
        var batch = builder.x(stacked.toOrder(Order.COLUMN_MAJOR)).build();
        assertThat(batch.x()).isEqualTo(stacked);
        assertThat(batch.get(1).x()).isEqualTo(new int[][] {{1, 5, 9}, {13, 17, 21}});
    }
}
