package dev.sheaf.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.sheaf.processor.read.Fault;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles the files under {@code faults}. In them, a comment that starts with {@code //!} is the whole text of an error
 * on the line of code above it, and there must be no other error.
 */
class CompileErrorsTest {
    private static final Path FAULTS = Path.of("src/test/resources/faults");
    private static final Pattern TAG = Pattern.compile("sheaf:[a-z-]+");

    @ParameterizedTest
    @ValueSource(strings = {"Tensors", "Categories", "Columns", "Types", "Nulls", "Records"})
    void eachFaultIsReportedOnceOnItsLine(String name) throws IOException {
        List<String> lines = Files.readAllLines(FAULTS.resolve(name + ".java"));
        List<String> expected = new ArrayList<>();
        int codeLine = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (line.startsWith("//!")) {
                expected.add(codeLine + ": " + line.substring(4));
            } else {
                codeLine = i + 1;
            }
        }

        Compilation compilation = Javac.compile(JavaFileObjects.forSourceLines("p." + name, lines));

        assertThat(Javac.errors(compilation)).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void aTypeThatNeverAppearsIsReportedBesideTheRecordsOtherFaults() {
        Compilation compilation = Javac.compile(Javac.source("R", """
                @ArrowRecord record R(
                    Absent a,
                    @Tensor(shape = Sizes.WIDTH) float[] b,
                    int[] c) {}
                """));

        assertThat(Javac.errors(compilation))
                .contains(
                        "2: [sheaf:unresolved-type] R.a: Absent cannot be resolved. Check the import, the class path"
                                + " and any processor that generates it.",
                        "3: [sheaf:unresolved-type] R.b: a value in @Tensor cannot be resolved. Check the import, the"
                                + " class path and any processor that generates it.")
                .anyMatch(error -> error.startsWith("4: [sheaf:bare-array] R.c"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Tensor float[] x",
                "@Tensor(shape = \"3\") float[] x",
                "@Tensor(shape = {{1}}, order = 3, dtype = DType.NONE) float[] x",
                "@Tensor(shape = 2, dtype = Order.ROW_MAJOR) float[] x",
                "@Categorical(values = 1, ordered = \"yes\") String x",
                "@Categorical(values = Absent.LABEL) String x",
                "@Decimal BigDecimal x",
                "@Unit float x",
                "@Ragged(nothing = 1) int[] x",
                "@Ragged List<Absent<String>>[] x",
                "@Ragged Map<String> x",
                "@Ragged List<int> x",
                "@Ragged void[] x",
                "@Ragged int[] x, @Ragged int[] x",
            })
    void codeThatJavacRefusesDoesNotBreakTheProcessor(String components) {
        Compilation compilation = Javac.compile(Javac.source("R", "record R(" + components + ") {}"));

        assertThat(Javac.errors(compilation)).isNotEmpty().noneMatch(error -> error.contains("sheaf:internal"));
        assertThat(compilation.errors())
                .allMatch(error -> error.getSource().getName().endsWith("/R.java"));
    }

    @Test
    void anExceptionBecomesAnErrorOnTheRecord() {
        Processor real = new SheafProcessor();
        Processor withBrokenFiler = proxy(Processor.class, (self, method, arguments) -> {
            if (method.getName().equals("init")) {
                real.init(proxy(ProcessingEnvironment.class, (environment, getter, none) -> {
                    if (getter.getName().equals("getFiler")) {
                        throw new IllegalStateException("no filer");
                    }
                    return getter.invoke(arguments[0]);
                }));
                return null;
            }
            return method.invoke(real, arguments);
        });

        Compilation compilation = Javac.compiler()
                .withProcessors(withBrokenFiler)
                .compile(Javac.source("R", "\nrecord R(@Ragged int[] x) {}"));

        assertThat(Javac.errors(compilation))
                .containsExactly("2: [sheaf:internal] R: Sheaf's processor failed with java.lang.IllegalStateException:"
                        + " no filer. Please report this, with the record's source.");
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(CompileErrorsTest.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @Test
    void theManualListsEveryTagAndNoOther() throws IOException {
        Matcher tags = TAG.matcher(Files.readString(Path.of("../docs/compile-errors.md")));

        assertThat(tags.results().map(tag -> tag.group()).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Fault.values()).map(Fault::tag).toList());
    }
}
