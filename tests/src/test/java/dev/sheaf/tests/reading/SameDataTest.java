package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sheaf.Dataset;
import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.tests.support.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** One table, as people's tools save it. */
class SameDataTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static List<Path> entries() throws IOException {
        try (Stream<Path> entries = Files.list(Shared.path("inputs/same"))) {
            List<Path> paths = entries.sorted().toList();
            assertEquals(32, paths.size());
            return paths;
        }
    }

    private static void assertRows(List<Row> rows) throws IOException {
        JsonNode expected = JSON.readTree(Shared.path("inputs/expected.json").toFile());
        assertEquals(expected.size(), rows.size());
        for (int i = 0; i < rows.size(); i++) {
            JsonNode want = expected.get(i);
            Row row = rows.get(i);
            assertEquals(want.get("id").asLong(), row.id());
            assertArrayEquals(JSON.treeToValue(want.get("image"), float[][][].class), row.image());
            assertArrayEquals(JSON.treeToValue(want.get("tokenIds"), int[].class), row.tokenIds());
            assertEquals(want.get("level").asText(), row.level().name().toLowerCase(Locale.ROOT));
            assertEquals(want.get("note").textValue(), row.note());
        }
    }

    private static List<Row> rowsOf(Iterable<RowBatch> batches) {
        List<Row> rows = new ArrayList<>();
        for (RowBatch batch : batches) {
            for (int i = 0; i < batch.size(); i++) {
                Row row = batch.get(i);
                assertEquals(row.image()[1][0][3], batch.image().get(i, 1, 0, 3));
                assertEquals(
                        List.of(Level.values()).indexOf(row.level()),
                        batch.level().codes().get(i));
                rows.add(row);
            }
        }
        return rows;
    }

    @TestFactory
    Stream<DynamicTest> everyEntryGivesTheSameRows() throws IOException {
        return entries().stream()
                .map(path -> DynamicTest.dynamicTest(path.getFileName().toString(), () -> {
                    assertRows(all(RowArrow.open(path)));
                    try (Dataset<Row, RowBatch> data = RowArrow.open(path)) {
                        assertRows(rowsOf(data.batches(5)));
                        assertRows(rowsOf(data.batches(4).shuffle(7, 1)).stream()
                                .sorted(Comparator.comparing(Row::id))
                                .toList());
                        assertEquals(
                                6,
                                data.stream()
                                        .filter(row -> data.vocabulary("level")
                                                .contains(row.level().name().toLowerCase(Locale.ROOT)))
                                        .count());
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyEntryOpensWithNoRecord() throws IOException {
        return entries().stream()
                .map(path -> DynamicTest.dynamicTest(
                        path.getFileName().toString(),
                        () -> assertEquals(
                                6,
                                all(Sheaf.open(path, ReadOptions.defaults().skipUnsupported()))
                                        .size())));
    }
}
