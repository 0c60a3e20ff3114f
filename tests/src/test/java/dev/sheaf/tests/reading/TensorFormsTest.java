package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static dev.sheaf.tests.reading.Reads.form;
import static dev.sheaf.tests.reading.Reads.refused;
import static dev.sheaf.tests.reading.Reads.show;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sheaf.Sheaf;
import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.SheafException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each stored form of a tensor, into each form of a component. */
@Tag("python")
class TensorFormsTest {
    private static final String MATRICES =
            "[[[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]], null, [[6.0, 7.0, 8.0], [9.0, 10.0, 11.0]]]";
    private static final String TURNED =
            "[[[0.0, 3.0], [1.0, 4.0], [2.0, 5.0]], null, [[6.0, 9.0], [7.0, 10.0], [8.0, 11.0]]]";

    record Fixed(
            @Tensor(
                    shape = {2, 3},
                    axes = {"H", "W"})
            float @Nullable [][] x) {}

    record FirstVaries(@Tensor(shape = {Tensor.ANY, 3}) double @Nullable [][] x) {}

    record LastVaries(@Tensor(shape = {2, Tensor.ANY}) float @Nullable [][] x) {}

    record BothVary(
            @Tensor(shape = {Tensor.ANY, Tensor.ANY}) float @Nullable [][] x) {}

    record ColumnMajor(
            @Tensor(
                    shape = {3, 2},
                    order = Order.COLUMN_MAJOR)
            float @Nullable [][] x) {}

    record NamedColumnMajor(
            @Tensor(
                    shape = {2, 3},
                    axes = {"h", "w"},
                    order = Order.COLUMN_MAJOR)
            float @Nullable [][] x) {}

    record Lists(@Ragged float @Nullable [][] x) {}

    record Vectors(@Ragged @Tensor(shape = 3) @Nullable List<float[]> x) {}

    record Vector(@Ragged float @Nullable [] x) {}

    record Gaps(
            @Tensor(shape = {2, 3}) @ArrowColumn(missing = "NaN")
            float[][] x) {}

    record Stacked(@Tensor(shape = {Tensor.ANY, 2, 3}) int[][][] x) {}

    record Matrices(@Ragged @Tensor(shape = {2, 3}) List<int[][]> x) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fixed",
                "permuted",
                "varying",
                "varying_permuted",
                "nested",
                "ray",
                "ray_pickled",
                "ray_varying",
                "array2d",
                "array2d_old"
            })
    void everyFormGivesTheSameMatrices(String name) {
        Path path = form("matrix_" + name);
        assertEquals(MATRICES, show(TensorFormsTest_FixedArrow.open(path), Fixed::x));
        assertEquals(MATRICES, show(TensorFormsTest_FirstVariesArrow.open(path), FirstVaries::x));
        assertEquals(MATRICES, show(TensorFormsTest_LastVariesArrow.open(path), LastVaries::x));
        assertEquals(MATRICES, show(TensorFormsTest_BothVaryArrow.open(path), BothVary::x));
        assertEquals(MATRICES, show(TensorFormsTest_ListsArrow.open(path), Lists::x));
        assertEquals(
                MATRICES,
                show(
                        TensorFormsTest_VectorsArrow.open(path),
                        row -> row.x() == null ? null : row.x().toArray()));
        assertEquals(TURNED, show(TensorFormsTest_ColumnMajorArrow.open(path), ColumnMajor::x));
        refused(SheafException.class, () -> all(TensorFormsTest_VectorArrow.open(path)), "'x'");
    }

    @Test
    void aFlatListTakesTheComponentsShapeAndOrder() {
        assertEquals(MATRICES, show(TensorFormsTest_FixedArrow.open(form("flat")), Fixed::x));
        assertEquals(MATRICES, show(TensorFormsTest_FirstVariesArrow.open(form("flat")), FirstVaries::x));
        assertEquals(MATRICES, show(TensorFormsTest_LastVariesArrow.open(form("flat")), LastVaries::x));
        assertEquals(TURNED, show(TensorFormsTest_ColumnMajorArrow.open(form("flat")), ColumnMajor::x));
        refused(SchemaException.class, () -> TensorFormsTest_BothVaryArrow.open(form("flat")), "two axes that vary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"named", "named_permuted"})
    void namesDecideInEitherOrder(String name) {
        assertEquals(MATRICES, show(TensorFormsTest_FixedArrow.open(form(name)), Fixed::x));
        assertEquals(MATRICES, show(TensorFormsTest_NamedColumnMajorArrow.open(form(name)), NamedColumnMajor::x));
    }

    @Test
    void nothingIsGuessed() {
        refused(
                SchemaException.class,
                () -> TensorFormsTest_FixedArrow.open(form("named_otherwise")),
                "'y', 'x'",
                "'H'");
        refused(SchemaException.class, () -> TensorFormsTest_FixedArrow.open(form("ray_other_pickle")), "ray.data");
        refused(SchemaException.class, () -> TensorFormsTest_FixedArrow.open(form("bad_permutation")), "permutation");
        refused(
                BadValueException.class,
                () -> all(TensorFormsTest_BothVaryArrow.open(form("shape_lies"))),
                "row 0",
                "[2, 3]",
                "found 5");
        refused(
                BadValueException.class,
                () -> all(TensorFormsTest_FixedArrow.open(form("frames"))),
                "row 0",
                "axis 0 (H)",
                "found 1");
    }

    @Test
    void aNullElementNeedsAStandIn() {
        refused(
                BadValueException.class,
                () -> all(TensorFormsTest_FixedArrow.open(form("null_element"))),
                "row 2",
                "missing");
        assertEquals(
                Float.NaN,
                all(TensorFormsTest_GapsArrow.open(form("null_element"))).get(2).x()[0][1]);
    }

    @Test
    void anAxisMayBeEmpty() {
        String frames = "[[[1.0, 2.0, 3.0]], [], [[4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]]";
        assertEquals(frames, show(TensorFormsTest_FirstVariesArrow.open(form("frames")), FirstVaries::x));
        assertEquals(frames, show(TensorFormsTest_BothVaryArrow.open(form("frames")), BothVary::x));
    }

    @Test
    void aListOfTensorsIsATensorWithOneMoreAxis() {
        String stacked = "[[[[0, 1, 2], [3, 4, 5]], [[6, 7, 8], [9, 10, 11]]], []]";
        assertEquals(stacked, show(TensorFormsTest_StackedArrow.open(form("tensor_lists")), Stacked::x));
        assertEquals(
                stacked,
                show(
                        TensorFormsTest_MatricesArrow.open(form("tensor_lists")),
                        row -> row.x().toArray()));
    }

    @Test
    void everyPermutationIsNumpysReshapeThenTranspose() throws IOException {
        List<Path> files;
        try (Stream<Path> entries = Files.list(Reads.forms())) {
            files = entries.filter(path -> path.getFileName().toString().startsWith("permuted_"))
                    .toList();
        }
        assertEquals(2 + 6 + 24, files.size());
        for (Path file : files) {
            for (Map<String, Object> row : all(Sheaf.open(file))) {
                for (String column : List.of("fixed", "varying")) {
                    List<Integer> shape = new ArrayList<>();
                    for (Object level = row.get(column + "_answer");
                            level instanceof List<?> list;
                            level = list.get(0)) {
                        shape.add(list.size());
                    }
                    FloatTensor tensor = (FloatTensor) row.get(column);
                    assertEquals(shape.toString(), Arrays.toString(tensor.shape()), file.toString());
                    assertEquals(
                            flatten(row.get(column + "_answer")).toList().toString(),
                            Arrays.toString(tensor.toArray()),
                            file.toString());
                }
            }
        }
    }

    private static Stream<Float> flatten(Object nested) {
        return nested instanceof List<?> list
                ? list.stream().flatMap(TensorFormsTest::flatten)
                : Stream.of(((Number) nested).floatValue());
    }
}
