package dev.sheaf.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.sheaf.annotations.ArrowRecord;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds in which some of the types come as class files. */
class SeparateCompilationTest {
    private static final JavaFileObject INNER =
            Javac.source("Inner", "public record Inner(@Ragged List<@Nullable String> words) {}");
    private static final JavaFileObject OUTER = Javac.source("Outer", "@ArrowRecord record Outer(\nInner inner) {}");

    @TempDir
    Path classes;

    private Compilation compileAfter(Compilation earlier, JavaFileObject... sources) throws IOException {
        Javac.saveClasses(earlier, classes);
        List<File> path = Stream.concat(
                        Stream.of(classes.toString()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)))
                .map(File::new)
                .toList();
        return Javac.compiler().withClasspath(path).compile(sources);
    }

    @Test
    void anIncrementalBuildGeneratesWhatACleanOneDoes() throws IOException {
        Compilation clean = Javac.compile(INNER, OUTER);

        Compilation incremental = compileAfter(clean, OUTER);

        assertThat(incremental).succeededWithoutWarnings();
        assertThat(incremental.generatedSourceFiles()).hasSize(2);
        for (String name : List.of("p.OuterArrow", "p.OuterBatch")) {
            assertThat(text(incremental, name)).isEqualTo(text(clean, name));
        }
    }

    private static String text(Compilation compilation, String name) throws IOException {
        return compilation
                .generatedSourceFile(name)
                .orElseThrow()
                .getCharContent(false)
                .toString();
    }

    @Test
    void aRecordCompiledWithoutTheProcessorIsRefused() throws IOException {
        Compilation unprocessed = Javac.compiler().withOptions("-proc:none").compile(INNER);

        assertThat(Javac.errors(compileAfter(unprocessed, OUTER)))
                .containsExactly("2: [sheaf:unprocessed-record] Outer.inner: Inner was compiled without Sheaf's"
                        + " processor, so InnerArrow is missing. Add sheaf-processor to the build that compiles it.");
    }

    @Test
    void aMissingRuntimeIsOneError() throws URISyntaxException {
        File annotations = new File(ArrowRecord.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());

        Compilation compilation = Javac.compiler()
                .withClasspath(List.of(annotations))
                .compile(JavaFileObjects.forSourceString("R", "record R(@dev.sheaf.annotations.Ragged int[] x) {}"));

        assertThat(Javac.errors(compilation))
                .containsExactly("1: [sheaf:runtime-missing] R: generated code needs dev.sheaf.Codec, which cannot be"
                        + " found. Depend on dev.sheaf:sheaf-runtime and, in a module, add \"requires dev.sheaf;\".");
    }

    @Test
    void oldGeneratedCodeAmongTheSourcesIsRefused() throws IOException {
        Compilation earlier = Javac.compile(INNER);

        Compilation again = Javac.compile(
                INNER,
                JavaFileObjects.forSourceString("p.InnerArrow", text(earlier, "p.InnerArrow")),
                JavaFileObjects.forSourceString("p.InnerBatch", text(earlier, "p.InnerBatch")));

        assertThat(Javac.errors(again))
                .anyMatch(error -> error.startsWith("1: [sheaf:cannot-write] Inner: a generated file cannot be written")
                        && error.endsWith("Delete the generated sources and build again."));
    }
}
