package dev.sheaf.tests.parquet;

import dev.sheaf.tests.support.Python;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs a script after {@code tables.py}, which gives it seeded tables and the folder to work in. */
final class Pyarrow {
    private Pyarrow() {}

    static String run(String script, Object... arguments) throws IOException, InterruptedException {
        try (InputStream tables = Pyarrow.class.getResourceAsStream("tables.py")) {
            return Python.run(new String(tables.readAllBytes(), StandardCharsets.UTF_8) + script, arguments);
        }
    }

    static List<Path> parquetFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
        }
    }
}
