package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Codec;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.DoubleTensor;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.StructColumn;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.io.MappedInput;
import dev.sheaf.spi.Layout;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutsTest {
    @TempDir
    Path folder;

    record Free(@Tensor(shape = {Tensor.ANY, Tensor.ANY}) FloatTensor values) {}

    record Tagged(@Categorical String tag) {}

    record Named(
            @Tensor(
                    shape = {2, 2},
                    axes = {"y", "x"})
            int[] image) {}

    record Turned(
            @Tensor(
                    shape = {2, 2},
                    axes = {"x", "y"})
            int[] image) {}

    static void assertHolds(Path path, List<Everything> rows) {
        try (var data = EverythingArrow.open(path)) {
            assertThat(data.stream().toList())
                    .usingRecursiveComparison()
                    .withComparatorForType(Float::compare, Float.class)
                    .isEqualTo(rows);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.sheaf.tests.writing.Variant#all")
    void readsBackRowsAndSlicedBatches(Variant variant) {
        List<Everything> rows = Everything.rows(17);
        Path path = folder.resolve(variant.toString());
        try (var writer = EverythingArrow.writer(path, variant.options().rowsPerBatch(4))) {
            writer.write(rows.get(0));
            writer.writeBatch(EverythingArrow.stack(rows).slice(1, 14));
            rows.subList(14, 17).forEach(writer::write);
            writer.commit();
        }
        assertHolds(path, rows);
    }

    @ParameterizedTest
    @MethodSource("dev.sheaf.tests.writing.Variant#uncompressed")
    void readsBackNoRowsAndOnlyNulls(Variant variant) {
        for (int count = 0; count < 2; count++) {
            Path path = folder.resolve(count + variant.toString());
            EverythingArrow.write(path, Everything.rows(count), variant.options());
            assertHolds(path, Everything.rows(count));
        }
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void keepsAxisNames(Layout layout) {
        Path path = folder.resolve("named.arrow");
        LayoutsTest_NamedArrow.write(
                path,
                List.of(new Named(new int[] {1, 2, 3, 4})),
                WriteOptions.defaults().layout(layout));
        try (var data = LayoutsTest_TurnedArrow.open(path)) {
            assertThat(data.get(0).image()).containsExactly(1, 3, 2, 4);
        }
    }

    @Test
    void refusesAnEmptyShapeOnlyWhereItWouldBeLost() {
        List<Free> rows = List.of(new Free(FloatTensor.of(new float[0], 0, 5)));
        Path path = folder.resolve("free.arrow");
        assertThatThrownBy(() -> LayoutsTest_FreeArrow.write(
                        path, rows, WriteOptions.defaults().layout(Layout.NESTED)))
                .isInstanceOf(BadValueException.class)
                .hasMessageContainingAll("'values'", "row 0", "(0, 5)", "canonical");
        LayoutsTest_FreeArrow.write(path, rows);
        try (var data = LayoutsTest_FreeArrow.open(path)) {
            assertThat(data.get(0).values().shape()).containsExactly(0, 5);
        }
    }

    @Test
    void tooManyEmptyListsAreRefusedInARowAndSpreadOverBatchesInSeveral() {
        Path path = folder.resolve("empty.arrow");
        try (var writer =
                LayoutsTest_FreeArrow.writer(path, WriteOptions.defaults().layout(Layout.NESTED))) {
            Free vast = new Free(FloatTensor.of(new float[0], 1_000_000_000, 0));
            for (int row = 0; row < 3; row++) {
                assertThatThrownBy(() -> writer.write(vast))
                        .isInstanceOf(BadValueException.class)
                        .hasMessageContainingAll("'values'", "row " + row, "(1000000000, 0)", "canonical");
                writer.write(new Free(FloatTensor.of(new float[0], 6_000_000 + row, 0)));
            }
            assertThatThrownBy(() -> writer.writeBatch(LayoutsTest_FreeArrow.stack(List.of(vast))))
                    .isInstanceOf(BadValueException.class);
            writer.commit();
        }

        assertThat(Formats.open(MappedInput.open(path)).parts()).hasSize(2);
        try (var data = LayoutsTest_FreeArrow.open(path)) {
            assertThat(data.stream().map(row -> row.values().shape()))
                    .containsExactly(new int[] {6_000_000, 0}, new int[] {6_000_001, 0}, new int[] {6_000_002, 0});
        }
    }

    @Test
    void aTypeThatIsAlwaysEmptyHasTheSameLimit() {
        Type empty = TensorType.of(DType.FLOAT32, Tensor.ANY, 0);
        var codec = Codec.of(StructColumn.mapping(new StructType("row", List.of(Member.of("x", empty)))));
        Path path = folder.resolve("empty");
        try (var writer = codec.writer(path, WriteOptions.huggingFace())) {
            writer.write(Map.of("x", FloatTensor.of(new float[0], 3, 0)));
            assertThatThrownBy(() -> writer.write(Map.of("x", FloatTensor.of(new float[0], 1_000_000_000, 0))))
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContainingAll("'x'", "row 1", "(1000000000, 0)");
            writer.commit();
        }

        try (var data = codec.open(path)) {
            assertThat(data.stream().toList()).containsExactly(Map.of("x", FloatTensor.of(new float[0], 3, 0)));
        }
    }

    @Test
    void aColumnMajorStackComesBackWholeFromHuggingFace() {
        EverythingBatch batch = EverythingArrow.stack(Everything.rows(5));
        Path path = folder.resolve("exchange");
        try (var writer = EverythingArrow.writer(path, WriteOptions.huggingFace())) {
            writer.writeBatch(batch);
            writer.commit();
        }
        try (var data = EverythingArrow.open(path)) {
            DoubleTensor grid = data.batch(0, 5).grid();
            assertThat(grid.shape()).containsExactly(2, 3, 5);
            assertThat(grid.toArray()).containsExactly(batch.grid().toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrow", "arrows", "parquet"})
    void keepsALargeOpenVocabulary(String extension) {
        Random random = new Random(7);
        List<Tagged> rows = Stream.generate(() -> random.nextInt(70_000))
                .map(n -> new Tagged("\0".repeat(n % 11) + (n % 1000 == 0 ? "" : n / 11)))
                .limit(140_000)
                .toList();
        Path path = folder.resolve("tags." + extension);
        LayoutsTest_TaggedArrow.write(path, rows);
        try (var data = LayoutsTest_TaggedArrow.open(path)) {
            assertThat(data.stream().toList()).isEqualTo(rows);
            assertThat(data.vocabulary("tag"))
                    .isEqualTo(rows.stream().map(Tagged::tag).distinct().toList());
        }
    }

    @Test
    void aStreamOfNewLabelsGrowsInProportion() throws IOException {
        List<Tagged> rows = IntStream.range(0, 200_000)
                .mapToObj(n -> new Tagged("label" + n))
                .toList();
        Path path = folder.resolve("tags.arrows");
        LayoutsTest_TaggedArrow.write(path, rows, WriteOptions.defaults().rowsPerBatch(2000));
        assertThat(Files.size(path)).isLessThan(50L * rows.size());
    }
}
