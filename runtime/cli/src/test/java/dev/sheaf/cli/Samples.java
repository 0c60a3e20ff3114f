package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.sheaf.Codec;
import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.WriteOptions;
import dev.sheaf.column.StructColumn;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Files for the tests: written here with no record, or found beside the project. */
final class Samples {
    private final List<Member> members = new ArrayList<>();
    private final List<Map<String, Object>> rows = new ArrayList<>();

    /** A file in {@code ../shared}. Where that is absent the test is skipped, or fails under {@code CI=true}. */
    static Path shared(String relative) {
        Path shared = Path.of(System.getProperty("sheaf.root"), "..", "shared").normalize();
        if (!Files.isDirectory(shared)) {
            String message = "the test files in " + shared + " are absent";
            return "true".equals(System.getenv("CI")) ? fail(message) : abort(message);
        }
        return shared.resolve(relative);
    }

    static Samples of(String name, Type type, Object... values) {
        return new Samples().and(name, type, values);
    }

    static Type listOf(Type element) {
        return new ListType(element);
    }

    static CategoryType labels(String... labels) {
        return new CategoryType(List.of(labels), false);
    }

    static List<Map<String, Object>> rowsOf(Path path, ReadOptions options) {
        try (var data = Sheaf.open(path, options)) {
            return data.stream().toList();
        }
    }

    /** Every path below a folder, hidden ones too. */
    static List<String> tree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.skip(1)
                    .map(path -> folder.relativize(path).toString())
                    .sorted()
                    .toList();
        }
    }

    Samples and(String name, Type type, Object... values) {
        members.add(Member.of(name, type));
        for (int row = 0; row < values.length; row++) {
            if (row == rows.size()) {
                rows.add(new LinkedHashMap<>());
            }
            rows.get(row).put(name, values[row]);
        }
        return this;
    }

    Path save(Path path) {
        return save(path, WriteOptions.defaults());
    }

    Path save(Path path, WriteOptions options) {
        Codec.of(StructColumn.mapping(new StructType("row", members))).write(path, rows, options);
        return path;
    }
}
