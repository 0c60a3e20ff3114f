package dev.sheaf.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.sheaf.processor.model.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated code compiles whatever users call their components and types. */
class NamesTest {
    private static final List<String> COMPONENT_NAMES =
            List.of(("yield record var row out in value data schema java dev p"
                            + " size size_ copy toBuilder columns toList builder build get slice take filter concat equals set"
                            + " type codec mapping write read wrap dense denseFeatureFirst keyed i j i0 shape a$b $ a_b aB A"
                            + " TYPE CODEC MAPPING serialVersionUID größe rgb column child iterator stream length isEmpty")
                    .split(" "));

    private static final List<String> TYPE_NAMES =
            List.of(("Field Schema List Map Tensor Path Builder Batch Codec Column"
                            + " Adapters Adapter Member Type StructType Mapping Dataset Order DType Masked FloatTensor String"
                            + " Object Override Integer Iterable SuppressWarnings Stream Numbers RGB TYPE CODEC R B T")
                    .split(" "));

    @ParameterizedTest
    @ValueSource(strings = {"float", "@Ragged int[]", "@Tensor(shape = {2, 3}) long[][]", "RGB"})
    void aComponentMayHaveAnyName(String type) {
        String components =
                COMPONENT_NAMES.stream().map(name -> type + " " + name).collect(Collectors.joining(", "));

        assertThat(Javac.compile(
                        Javac.source("R", "@ArrowRecord public record R(" + components + ") {}"),
                        Javac.source("RGB", "public enum RGB { RED }")))
                .succeededWithoutWarnings();
    }

    @Test
    void onlyAnAccessorThatWouldClashGainsAnUnderscore() {
        assertThat(Javac.compile(Javac.source("Use", """
                class Use {
                    @ArrowRecord record Mixed(int size, int size_, String copy, int dense, int get, int build) {}
                    @ArrowRecord record Floats(float dense, float keyed) {}

                    Object[] use(Use_MixedBatch mixed, Use_FloatsBatch floats) {
                        Use_MixedBatch.builder().size(mixed.size__()).build(mixed.build()).copy(mixed.copy_()).build();
                        return new Object[] {
                            mixed.size_().shape(), mixed.dense(), mixed.get(), floats.dense_(), floats.keyed(),
                            floats.dense(), floats.denseFeatureFirst()
                        };
                    }
                }
                """))).succeededWithoutWarnings();
    }

    @ParameterizedTest
    @CsvSource({
        "in.example, enum %s { A }",
        "row.example, @dev.sheaf.annotations.ArrowRecord record %s(int x) {}",
        "'', enum %s { A }",
        "'', @dev.sheaf.annotations.ArrowRecord record %s(int x) {}"
    })
    void aTypeMayHaveTheNameOfOneThatGeneratedCodeUses(String inPackage, String declaration) {
        List<JavaFileObject> sources = new ArrayList<>();
        StringJoiner components = new StringJoiner(", ");
        for (String name : TYPE_NAMES) {
            sources.add(source(inPackage, name, declaration.replace("%s", name)));
            components.add(name + " my" + name);
        }
        sources.add(source(inPackage, "Holder", "record Holder(" + components + """
                , @dev.sheaf.annotations.Tensor(shape = {2, 3}) float[][] image,
                java.util.Map<java.lang.String, java.util.List<java.lang.Integer>> counts, java.lang.Float boxed) {}
                """));

        assertThat(Javac.compiler().compile(sources)).succeededWithoutWarnings();
    }

    private static JavaFileObject source(String inPackage, String name, String body) {
        return inPackage.isEmpty()
                ? JavaFileObjects.forSourceString(name, body)
                : JavaFileObjects.forSourceString(inPackage + "." + name, "package " + inPackage + "; " + body);
    }

    @Test
    void textFromAnnotationsStaysTextInAnyEncoding() throws IOException {
        Compilation compilation = Javac.compile(Javac.source("R", """
                record R(
                    @ArrowColumn(name = "*/ $L \\\\u000a \\" \\n", missing = "\\u00e9\\0")
                    @Categorical(values = {"\\u732b", "$T\\\\"}) String label) {}
                """));

        assertThat(compilation).succeededWithoutWarnings();
        assertThat(compilation.generatedSourceFile("p.RArrow").orElseThrow().getCharContent(false))
                .contains("\"*/ $L \\\\u000a \\\" \\n\"", "\"\\u732b\"", "\"$T\\\\\"")
                .matches("\\p{ASCII}*");
    }

    @Test
    void aLongLineIsNotBrokenWithinAString() throws IOException {
        List<String> labels = IntStream.range(0, 40)
                .mapToObj(i -> "\"" + "a, \\\", ".repeat(i) + "\\\\\"")
                .toList();
        Compilation compilation = Javac.compile(Javac.source(
                "R", "record R(@Categorical(values = {" + String.join(", ", labels) + "}) String label) {}"));

        assertThat(compilation).succeededWithoutWarnings();
        assertThat(compilation.generatedSourceFile("p.RArrow").orElseThrow().getCharContent(false))
                .containsSubsequence(labels);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "p"})
    void typesFromOtherPackagesMayShareAName(String inPackage) {
        String marked = "@dev.sheaf.annotations.ArrowRecord public record ";

        assertThat(Javac.compile(
                        source("a", "Part", marked + "Part(int x) {}"),
                        source("b", "Part", marked + "Part(int x) {}"),
                        source("a", "Whole", "public enum Whole { A }"),
                        source("a", "WholeBatch", "public enum WholeBatch { A }"),
                        source(inPackage, "Part", marked + "Part(int x) {}"),
                        source(
                                inPackage,
                                "Whole",
                                marked + "Whole(a.Part a, b.Part b, Part own, a.Whole whole, a.WholeBatch batch) {}")))
                .succeededWithoutWarnings();
    }

    @Test
    void deprecatedTypesRaiseNoWarning() {
        assertThat(Javac.compile(Javac.source("Other", """
                class Other {
                    @Deprecated(forRemoval = true) enum Old { A }

                    @SuppressWarnings("removal") @ArrowRecord
                    record R(Old old) {}

                    @ArrowRecord
                    record S(int count) { @Deprecated public int count() { return count; } }

                    @ArrowRecord
                    record T(int count) { @Deprecated T {} }

                    enum Size { SMALL, @Deprecated UNKNOWN }

                    record U(@ArrowColumn(missing = "UNKNOWN") Size size) {}
                }
                """))).succeededWithoutWarnings();
    }

    @ParameterizedTest
    @CsvSource({"tokenIds, token_ids", "imageURLList, image_url_list", "top5Hits, top5_hits", "c1, c1", "a_B, a_b"})
    void snakeCaseSplitsAtWords(String name, String column) {
        assertThat(Words.snakeCase(name)).isEqualTo(column);
    }
}
