package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sheaf.Sheaf;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import dev.sheaf.spi.Layout;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that is read with no record and written again still means the same. */
class CopiesTest {
    record Rich(
            @Tensor(
                    shape = {2, 3},
                    axes = {"H", "W"},
                    dtype = DType.UINT8)
            byte[][] image,

            @Tensor(
                    shape = {Tensor.ANY, 2},
                    axes = {"T", "F"})
            @Unit("m")
            float @Nullable [][] track,

            @Tensor(shape = {2, Tensor.ANY}) double[][] wide,
            @Tensor(shape = 2) @Unit("kg") float[] pair,
            @Categorical Level level,
            @Ragged @Tensor(shape = {1, 2}) List<int[][]> patches,
            UUID id,
            ZonedDateTime when,
            Map<String, Integer> counts) {}

    private static final Rich ROW = new Rich(
            new byte[][] {{1, 2, 3}, {4, 5, -1}},
            new float[][] {{1, 2}, {3, 4}, {5, 6}},
            new double[][] {{1}, {2}},
            new float[] {7, 8},
            Level.HIGH,
            List.<int[][]>of(new int[][] {{1, 2}}),
            new UUID(1, 2),
            ZonedDateTime.of(2024, 2, 29, 1, 2, 3, 4, ZoneId.of("Europe/Paris")),
            Map.of("a", 1));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "canonical.arrow",
                "canonical.arrows",
                "canonical.parquet",
                "nested.arrow",
                "nested.parquet",
                "hub",
                "hub.parquet"
            })
    void shapesNamesUnitsAndLabelsSurvive(String name, @TempDir Path folder) {
        WriteOptions options = name.startsWith("hub")
                ? WriteOptions.huggingFace()
                : WriteOptions.defaults().layout(name.startsWith("nested") ? Layout.NESTED : Layout.CANONICAL);
        CopiesTest_RichArrow.write(folder.resolve(name), List.of(ROW), options);
        Path copy = folder.resolve("copy.arrow");
        try (var data = Sheaf.open(folder.resolve(name))) {
            StructType found = data.batch(0, 1).schema();
            List<Member> declared =
                    CopiesTest_RichArrow.stack(List.of(ROW)).columns().schema().members();
            for (int i = 0; i < declared.size(); i++) {
                assertEquals(
                        withoutNulls(declared.get(i).type()),
                        withoutNulls(found.members().get(i).type()),
                        declared.get(i).name());
            }
            data.codec().write(copy, data);
        }
        assertEquals(
                CopiesTest_RichArrow.stack(List.of(ROW)),
                CopiesTest_RichArrow.stack(all(CopiesTest_RichArrow.open(copy))));
    }

    /** Other tools need fields that may be null. */
    private static Type withoutNulls(Type type) {
        if (type.nonNull() instanceof ListType list) {
            return new ListType(withoutNulls(list.element()));
        }
        return type.nonNull() instanceof MapType map
                ? new MapType(map.key(), withoutNulls(map.value()))
                : type.nonNull();
    }
}
