package dev.sheaf.cli;

import static dev.sheaf.cli.Result.sheaf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What {@code sheaf record} prints compiles, and reads the file, for other tools' files. */
class RecordOfSharedFilesTest {
    /** The files that Sheaf refuses, with a record or without. */
    private static final String UNREADABLE = ".*(bigendian).*";
    /** The files with a column that no record can read. */
    private static final String PARTLY_READ = ".*(interval|union|run_end|other_columns|duplicate_fieldnames).*";

    static List<Path> entries() throws IOException {
        try (Stream<Path> same = Files.list(Samples.shared("inputs/same"));
                Stream<Path> all = Files.walk(Samples.shared("public"))) {
            Stream<Path> data = all.filter(path -> Files.exists(path.resolve("state.json"))
                    || path.toString().matches(".*\\.(arrow|arrow_file|stream|parquet)"));
            return Stream.concat(same, data).sorted().toList();
        }
    }

    @TestFactory
    Stream<DynamicTest> everyReadableEntry(@TempDir Path folder) throws IOException {
        Map<Path, Result> results = new LinkedHashMap<>();
        entries().forEach(path -> results.put(path, sheaf("record", path)));
        assertThat(results).hasSizeGreaterThan(150);
        Compiled compiled = new Compiled(
                results.values().stream()
                        .map(Result::out)
                        .filter(out -> !out.isEmpty())
                        .toList(),
                folder,
                "US-ASCII");
        return results.entrySet().stream()
                .map(entry -> dynamicTest(
                        entry.getKey().toString(), () -> check(entry.getKey(), entry.getValue(), compiled)));
    }

    private static void check(Path path, Result result, Compiled compiled) throws Exception {
        if (path.toString().matches(UNREADABLE)) {
            assertThat(result.failed(1)).contains(path.getFileName().toString());
            return;
        }
        assertThat(result.code()).as(result.err()).isZero();
        assertThat(result.out().contains("// Left out"))
                .as(path + "\n" + result.out())
                .isEqualTo(path.toString().matches(PARTLY_READ));
        List<List<Object>> rows = compiled.read(result.out(), path);
        try (var untyped = Sheaf.open(path, ReadOptions.defaults().skipUnsupported())) {
            assertThat(rows).hasSize((int) untyped.size());
        }
        if (path.getParent().endsWith("same")) {
            JsonNode expected = new ObjectMapper()
                    .readTree(Samples.shared("inputs/expected.json").toFile());
            for (int row = 0; row < expected.size(); row++) {
                List<Object> found = rows.get(row);
                // The index that pandas adds comes last.
                int compared = found.size() - (result.out().contains("__index_level_0__") ? 1 : 0);
                assertThat(found.stream().limit(compared).map(RecordOfSharedFilesTest::plain))
                        .as(path + "\n" + result.out())
                        .containsExactlyInAnyOrderElementsOf(
                                leaves(expected.get(row)).toList());
            }
        }
    }

    private static Stream<String> leaves(JsonNode node) {
        if (!node.isContainerNode()) {
            return Stream.of(plain(node.isNumber() ? node.numberValue() : node.asText()));
        }
        List<JsonNode> children = new ArrayList<>();
        node.forEach(children::add);
        return children.stream().flatMap(RecordOfSharedFilesTest::leaves);
    }

    private static String plain(Object value) {
        return value instanceof Number number
                ? Double.toString(number.doubleValue())
                : String.valueOf(value).toLowerCase(Locale.ROOT);
    }
}
