package dev.sheaf.tests.generated;

import static java.util.Arrays.asList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Codec;
import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Decimal;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import dev.sheaf.column.Batch;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.KeyedJagged;
import dev.sheaf.column.Masked;
import dev.sheaf.column.ScalarColumn;
import dev.sheaf.column.ShortTensor;
import dev.sheaf.column.VaryingTensorColumn;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor and the runtime each choose a component's column. Generics would hide it if they disagreed. */
class AccessorsTest {
    enum Level {
        LOW,
        UNKNOWN
    }

    record Point(float x, @Unit("m") Float y) {}

    record Ids(@Ragged char[] a, @Ragged char @Nullable [] b) {}

    record Numeric(
            boolean flag,
            char letter,
            Optional<Short> maybe,
            @Unit("s") long seconds,
            @Unit("s") Double maybeSeconds,
            @Tensor(shape = {2, 1}) char @Nullable [][] fixed,
            @Tensor(shape = {Tensor.ANY, 2}) @Unit("m") int[] firstVaries,

            @Tensor(
                    shape = {Tensor.ANY, 2},
                    order = Order.COLUMN_MAJOR)
            @Unit("m")
            int[][] lastVaries,

            @Tensor(
                    shape = {2, Tensor.ANY},
                    order = Order.COLUMN_MAJOR)
            int @Nullable [][] firstStoredVaries,

            @Tensor(shape = 2) @Unit("m") FloatTensor value,
            @Ragged @Tensor(shape = {1, 2}) byte[][] flatTensors,
            @Ragged @Tensor(shape = {1, 2}) byte[][][] nestedTensors,
            @Ragged @Unit("m") double[] @Nullable [] deep,
            @Ragged @Nullable Integer[] boxes) {}

    record Others(
            @Nullable String text,
            @Categorical Optional<String> open,
            @Categorical(values = "a") @Nullable String[] closed,
            @Categorical(values = {"a", "b"}) int[] codes,
            @Categorical(values = {"a", "b"}) int code,
            Optional<Level> level,
            byte @Nullable [] blob,
            List<byte[]> blobs,
            @Nullable Year year,
            @Nullable YearMonth month,
            @Nullable OffsetDateTime moment,
            @Decimal(precision = 3, scale = 1) @Nullable Map<Level, BigDecimal> prices,
            @Ragged List<String>[][] genericArrays,
            Optional<Point> point,
            @Ragged Ids[] ids) {}

    record Missing(
            @ArrowColumn(missing = "+007") Byte small,
            @ArrowColumn(missing = "65535") Character letter,
            @ArrowColumn(missing = "-9223372036854775808") Long wide,
            @ArrowColumn(missing = "-Infinity") Double real,
            @ArrowColumn(missing = "false") Boolean flag,

            @ArrowColumn(missing = "4294967295") @Ragged(dtype = DType.UINT32)
            List<@Nullable Integer> unsigned,

            @ArrowColumn(missing = "-1") List<Integer> signed,
            @ArrowColumn(missing = "") String text,
            @ArrowColumn(missing = "UNKNOWN") Level level,

            @ArrowColumn(missing = "-1") @Categorical(values = "a")
            int[] codes) {}

    @TempDir
    Path folder;

    @Test
    void numbersTensorsAndTheirLists() throws ReflectiveOperationException {
        check(
                AccessorsTest_NumericArrow.codec(),
                new Numeric(
                        true,
                        '\uffff',
                        Optional.of((short) 3),
                        4,
                        5.0,
                        new char[][] {{'a'}, {'b'}},
                        new int[] {1, 2, 3, 4, 5, 6},
                        new int[][] {{1, 2}, {3, 4}, {5, 6}},
                        new int[][] {{1, 2, 3}, {4, 5, 6}},
                        FloatTensor.of(new float[] {1, 2}, 2),
                        new byte[][] {{1, 2}},
                        new byte[][][] {{{1, 2}}, {{3, 4}}},
                        new double[][] {{1}, null, {}},
                        new Integer[] {1, null}));
    }

    @Test
    @SuppressWarnings("unchecked")
    void everyOtherKind() throws ReflectiveOperationException {
        check(
                AccessorsTest_OthersArrow.codec(),
                new Others(
                        null,
                        Optional.of("x"),
                        new String[] {"a", null},
                        new int[] {1, 0},
                        1,
                        Optional.of(Level.LOW),
                        new byte[] {1},
                        List.of(new byte[] {2}),
                        Year.of(1999),
                        YearMonth.of(1999, 12),
                        OffsetDateTime.parse("2020-01-02T03:04:05+06:00"),
                        Map.of(Level.LOW, new BigDecimal("1.5")),
                        (List<String>[][]) new List<?>[][] {{List.of("a")}},
                        Optional.of(new Point(1, null)),
                        new Ids[] {new Ids(new char[] {'a'}, null)}));
    }

    @Test
    void eachKindOfMissingValueIsHeldAsNull() throws ReflectiveOperationException {
        Missing row = new Missing(
                (byte) 7,
                '\uffff',
                Long.MIN_VALUE,
                Double.NEGATIVE_INFINITY,
                false,
                asList(-1, 2),
                asList(-1, 2),
                "",
                Level.UNKNOWN,
                new int[] {-1, 0});

        var batch = check(AccessorsTest_MissingArrow.codec(), row);

        assertThat(List.<Masked<?>>of(batch.small(), batch.letter(), batch.wide(), batch.real(), batch.flag()))
                .allSatisfy(column -> assertThat(column.present().toArray()).containsExactly(false));
        assertThat(batch.unsigned().values().present().toArray()).containsExactly(false, true);
        assertThat(batch.text().toList()).containsOnlyNulls();
        assertThat(batch.level().toList()).containsOnlyNulls();
        assertThat(batch.codes().values().toList()).containsExactly(null, "a");
    }

    @Test
    void groupsHaveTheirDeclaredTypes() {
        Masked<FloatTensor> dense = AccessorsTest_PointArrow.stack(List.of(new Point(1, null), new Point(3, 4f)))
                .dense();
        KeyedJagged<ShortTensor> keyed = AccessorsTest_IdsArrow.stack(List.of(new Ids(new char[] {'a'}, null)))
                .keyed();

        assertThat(dense.fillNull(2).toArray()).containsExactly(1, 2, 3, 4);
        assertThat(keyed.values().toArray()).containsExactly((short) 'a');
        assertThat(keyed.lengths().toArray()).containsExactly(1, 0);
    }

    /** Sends a row through a file, then each column out of its accessor and into its setter. */
    private <R extends Record, B extends Batch<R, B>> B check(Codec<R, B> codec, R row)
            throws ReflectiveOperationException {
        codec.write(folder.resolve("row.arrow"), List.of(row));
        try (var data = codec.open(folder.resolve("row.arrow"))) {
            B batch = data.batch(0, 1);
            Object builder = batch.getClass().getMethod("builder").invoke(null);
            for (RecordComponent component : row.getClass().getRecordComponents()) {
                Method accessor = batch.getClass().getMethod(component.getName());
                Object column = accessor.invoke(batch);
                assertHasType(component.getName(), column, accessor.getGenericReturnType());
                builder.getClass()
                        .getMethod(component.getName(), accessor.getReturnType())
                        .invoke(builder, column);
            }
            assertThat(builder.getClass().getMethod("build").invoke(builder)).isEqualTo(codec.stack(List.of(row)));
            assertThat(batch.get(0))
                    .usingRecursiveComparison()
                    .withEqualsForType(FloatTensor::equals, FloatTensor.class)
                    .isEqualTo(row);
            return batch;
        }
    }

    private static void assertHasType(String component, Object found, Type declared)
            throws ReflectiveOperationException {
        if (!(declared instanceof ParameterizedType generic)) {
            assertThat(found).as(component).isInstanceOf((Class<?>) declared);
            return;
        }
        assertHasType(component, found, generic.getRawType());
        Object inner;
        if (found instanceof VaryingTensorColumn<?> tensors) {
            inner = tensors.get(0);
        } else if (found instanceof ScalarColumn<?, ?, ?> scalars) {
            inner = scalars.toList().get(0);
        } else {
            inner = found.getClass().getMethod("values").invoke(found);
        }
        if (inner != null) {
            assertHasType(component, inner, generic.getActualTypeArguments()[0]);
        }
    }
}
