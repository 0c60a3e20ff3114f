package dev.sheaf.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Compares generated code with the files under {@code golden/expected}. {@code -Dsheaf.golden} rewrites them. */
class GoldenTest {
    private static final Path RECORDS = Path.of("src/test/resources/golden/records");
    private static final Path EXPECTED = Path.of("src/test/resources/golden/expected");

    @Test
    void generatedCodeIsAsReviewed() throws IOException {
        Compilation compilation = Javac.compiler()
                .compile(read(RECORDS).entrySet().stream()
                        .map(file -> JavaFileObjects.forSourceString(
                                "golden." + file.getKey().replace(".java", ""), file.getValue()))
                        .toList());
        assertThat(compilation).succeededWithoutWarnings();
        Map<String, String> generated = new TreeMap<>();
        for (JavaFileObject file : compilation.generatedSourceFiles()) {
            generated.put(
                    Path.of(file.getName()).getFileName().toString(),
                    file.getCharContent(false).toString());
        }

        if (System.getProperty("sheaf.golden") != null) {
            rewrite(generated);
        }

        Map<String, String> expected = read(EXPECTED);
        assertThat(generated.keySet()).isEqualTo(expected.keySet());
        generated.forEach((name, code) -> assertThat(code).as(name).isEqualToNormalizingNewlines(expected.get(name)));
    }

    private static Map<String, String> read(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.list(folder)) {
            for (Path path : paths.toList()) {
                files.put(path.getFileName().toString(), Files.readString(path));
            }
        }
        return files;
    }

    private static void rewrite(Map<String, String> generated) throws IOException {
        for (String name : read(Files.createDirectories(EXPECTED)).keySet()) {
            Files.delete(EXPECTED.resolve(name));
        }
        for (Map.Entry<String, String> file : generated.entrySet()) {
            Files.writeString(EXPECTED.resolve(file.getKey()), file.getValue());
        }
    }
}
