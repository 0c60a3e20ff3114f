package dev.sheaf.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScaleTest {
    /** HotSpot leaves a longer method to the interpreter. */
    private static final int HUGE_METHOD_BYTES = 8000;

    private static final Pattern INSTRUCTION_OFFSET = Pattern.compile("(?m)^ +(\\d+): [a-z]");

    @TempDir
    Path classes;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "float",
                "@Unit(\"m\") @ArrowColumn(missing = \"NaN\", optional = true) Double",
                "@Ragged @Tensor(shape = {2, 3, 4}, axes = {\"c\", \"h\", \"w\"}) Map<String, List<int[][][]>>"
            })
    void aRecordOf250ComponentsHasNoHugeMethod(String type) throws IOException {
        String components =
                IntStream.range(0, 250).mapToObj(i -> type + " c" + i).collect(Collectors.joining(", "));

        assertNoHugeMethod(Javac.compile(Javac.source("Wide", "@ArrowRecord record Wide(" + components + ") {}")));
    }

    @Test
    void aVocabularyOf22000LabelsHasNoHugeMethod() throws IOException {
        String labels =
                IntStream.range(0, 22_000).mapToObj(i -> "\"n" + i + "\"").collect(Collectors.joining(", "));

        assertNoHugeMethod(Javac.compile(
                Javac.source("Wide", "record Wide(@Categorical(values = {" + labels + "}) String synset) {}")));
    }

    private void assertNoHugeMethod(Compilation compilation) throws IOException {
        assertThat(compilation).succeededWithoutWarnings();
        Javac.saveClasses(compilation, classes);
        StringWriter listing = new StringWriter();
        try (Stream<Path> files = Files.list(classes.resolve("p"))) {
            Stream<String> generated = files.map(Path::toString).filter(name -> !name.endsWith("Wide.class"));
            PrintWriter out = new PrintWriter(listing);
            String[] arguments = Stream.concat(Stream.of("-c", "-p"), generated).toArray(String[]::new);
            assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments))
                    .isZero();
        }

        int lastOffset = INSTRUCTION_OFFSET
                .matcher(listing.toString())
                .results()
                .mapToInt(offset -> Integer.parseInt(offset.group(1)))
                .max()
                .orElseThrow();
        assertThat(listing.toString()).contains("static {};");
        assertThat(lastOffset).isLessThan(HUGE_METHOD_BYTES);
    }
}
