package dev.sheaf.cli;

import static dev.sheaf.cli.Result.sheaf;
import static dev.sheaf.cli.Samples.labels;
import static dev.sheaf.cli.Samples.listOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.TensorColumn;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class RecordTest {
    private static final TensorType INT = TensorType.of(DType.INT32);
    private static final TensorType LONG = TensorType.of(DType.INT64);
    private static final TensorType FLOAT = TensorType.of(DType.FLOAT32);
    private static final List<String> AWKWARD = List.of(
            "observation.state",
            "observation_state",
            "observationState",
            "Observation State",
            "class",
            "class_",
            "2nd",
            "_",
            "$",
            "a b",
            "a-b",
            "A_B",
            "aB",
            "size",
            "get",
            "hashCode",
            "toString",
            "yield",
            "record",
            "var",
            "java",
            "dev",
            "org",
            "Row",
            "row",
            "String",
            "list",
            "tensor",
            "RowArrow",
            "a*/b",
            "/*",
            "line\nbreak",
            "cr\rlf",
            "\\u000a",
            "\\\\u0022",
            "back\\",
            "\u0001\\u000a",
            "é\\u000a",
            "\"); int x; //",
            "größe",
            "年齢",
            "性別",
            "😀",
            "\u001b[31m",
            "\u202eabc",
            "$L %s {0}",
            "null",
            "true",
            "x".repeat(300),
            "x".repeat(301),
            "a_b_c",
            "pos_x",
            "layer_1_2",
            "layer_12",
            "userID",
            "HTTPStatus",
            "column0",
            "0");

    @TempDir
    Path folder;

    /** The first row's innermost values, and what the source holds. */
    private record Case(Path path, List<?> firstRow, String... parts) {}

    private Case of(String name, Samples samples, List<?> firstRow, String... parts) {
        return new Case(samples.save(folder.resolve(name + ".arrow")), firstRow, parts);
    }

    @Test
    void printsWhatAPersonWouldWrite() {
        StructType box = new StructType(
                "box", List.of(Member.of("label", labels("cat", "hot dog")), Member.of("area", FLOAT.withUnit("m²"))));
        Path path = Samples.of("image_id", NullableType.of(LONG), 1L, 2L)
                .and("pixels", TensorType.of(DType.UINT8, 1, 2).withAxes("H", "W"), bytes(1, 2), bytes(3, 4))
                .and("observation.state", listOf(FLOAT), List.of(1f, 2f), List.of(3f, 4f))
                .and("token_ids", listOf(INT), List.of(1), List.of(2, 3))
                .and("boxes", listOf(box), List.of(Map.of("label", "cat", "area", 1f)), List.of())
                .and("stars", new CategoryType(List.of("1", "2+"), true), "1", "2+")
                .and("score", NullableType.of(FLOAT), 1f, null)
                .save(folder.resolve("photos.arrow"));

        assertThat(sheaf("record", path, "--name", "Photo", "--package", "org.example", "--unicode")
                        .ok())
                .isEqualTo("""
                package org.example;

                import dev.sheaf.annotations.ArrowColumn;
                import dev.sheaf.annotations.ArrowRecord;
                import dev.sheaf.annotations.Categorical;
                import dev.sheaf.annotations.DType;
                import dev.sheaf.annotations.Ragged;
                import dev.sheaf.annotations.Tensor;
                import dev.sheaf.annotations.Unit;
                import java.util.List;

                @ArrowRecord(naming = ArrowRecord.Naming.SNAKE_CASE)
                public record Photo(
                        long imageId,
                        @Tensor(shape = {1, 2}, axes = {"H", "W"}, dtype = DType.UINT8) byte[][] pixels,
                        @ArrowColumn(name = "observation.state") @Tensor(shape = {2}) float[] observationState,
                        @Ragged int[] tokenIds,
                        List<Box> boxes,
                        @Categorical(ordered = true, values = {"1", "2+"}) String stars,
                        Float score) {

                    public enum Label { CAT, HOT_DOG }

                    public record Box(@Categorical Label label, @Unit("m²") float area) {}
                }
                """);
    }

    private static Object bytes(int first, int second) {
        return TensorColumn.wrap(
                ByteBuffer.wrap(new byte[] {(byte) first, (byte) second}), DType.UINT8, Order.ROW_MAJOR, 1, 2);
    }

    @TestFactory
    Stream<DynamicTest> compilesAndReads() throws IOException {
        List<Case> cases = Stream.of(names(), categories(), shapes(), widths(), folders())
                .flatMap(List::stream)
                .toList();
        Map<Case, String> sources = new HashMap<>();
        cases.forEach(each -> sources.put(each, sheaf("record", each.path).out()));
        Compiled compiled = new Compiled(sources.values(), folder.resolve("classes"), "US-ASCII");
        return cases.stream()
                .map(each -> dynamicTest(each.path.getFileName().toString(), () -> {
                    String source = sources.get(each);
                    assertThat(source).matches("[ -~\n]+").contains(each.parts);
                    assertThat(compiled.read(source, each.path).get(0))
                            .as(source)
                            .isEqualTo(each.firstRow);
                }));
    }

    private List<Case> names() {
        Samples numbers = new Samples();
        Samples nested = new Samples();
        Samples leftOut = Samples.of("", INT, -1).and("kept", INT, 7);
        for (int i = 0; i < AWKWARD.size(); i++) {
            String name = AWKWARD.get(i);
            numbers.and(name, INT, i);
            nested.and(name, labels("label" + i), "label" + i);
            leftOut.and(name, new StructType("empty", List.of(Member.of("", INT))), Map.of("", 1));
        }
        Samples records = new Samples();
        List<String> types =
                List.of("row", "list", "field", "schema", "batch", "box", "box_arrow", "builder", "type", "Type");
        types.forEach(name -> records.and(name, new StructType(name, List.of(Member.of(name, INT))), Map.of(name, 1)));
        List<Integer> places = IntStream.range(0, AWKWARD.size()).boxed().toList();
        return List.of(
                of(
                        "names",
                        numbers,
                        places,
                        "int observationState,",
                        "int class_,",
                        "int column2nd,",
                        "int grosse,",
                        "int httpStatus,"),
                of(
                        "enum_names",
                        nested,
                        places.stream().map(i -> "LABEL" + i).toList(),
                        "enum ClassLabel {",
                        "enum RowLabel {"),
                of("record_names", records, Collections.nCopies(types.size(), 1), "record ListValue("),
                of(
                        "comments",
                        leftOut,
                        List.of(7),
                        "// Left out: \"line\\nbreak\", since it has no field",
                        "// Left out: \"\""),
                of("nothing", Samples.of("", INT, 1), Collections.singletonList(null), "String noColumn"));
    }

    private List<Case> categories() {
        Samples each = new Samples();
        AWKWARD.forEach(label -> each.and("c" + AWKWARD.indexOf(label), labels(label, "+"), label));
        String[] many = IntStream.range(0, 1001).mapToObj(i -> "label " + i).toArray(String[]::new);
        Samples sizes = Samples.of("open", labels(many), many[1000])
                .and("listed", labels(Arrays.copyOf(many, 1000)), many[999])
                .and("constants", labels(Arrays.copyOf(many, 100)), many[99])
                .and("cased", labels("a", "A"), "A")
                .and("spaced", labels("a b", "ab"), "ab")
                .and("blank", labels("", "x"), "")
                .and(
                        "words",
                        listOf(labels("B-PER", "iPhone", "x86_64", "class", "U.S.")),
                        List.of("iPhone", "x86_64", "U.S."));
        return List.of(
                of("labels", each, AWKWARD, "values = {\"class\", \"+\"}"),
                of(
                        "vocabularies",
                        sizes,
                        List.of(many[1000], many[999], "LABEL_99", "A", "ab", "", "I_PHONE", "X86_64", "U_S"),
                        "@Categorical String open",
                        "@Categorical List<Word> words",
                        "{ B_PER, I_PHONE, X86_64, CLASS, U_S }"));
    }

    private List<Case> shapes() {
        Type rows = listOf(listOf(INT));
        List<Integer> pair = List.of(1, 2);
        Samples lists = Samples.of("points", rows, List.of(pair), List.of(pair, pair), List.of())
                .and("square", rows, List.of(pair), List.of(pair), List.of(pair))
                .and("words", rows, List.of(pair), List.of(List.of(1)), List.of(pair))
                .and("paths", listOf(rows), List.of(List.of(pair)), List.of(List.of(pair, pair), List.of()), List.of())
                .and("gaps", listOf(NullableType.of(listOf(INT))), Arrays.asList(pair, null), List.of(pair), List.of())
                .and("holes", listOf(NullableType.of(INT)), Arrays.asList(1, null), pair, pair)
                .and("maybe", NullableType.of(listOf(INT)), pair, null, pair)
                .and("empty", listOf(INT), List.of(), List.of(), List.of())
                .and("blobs", listOf(PlainType.BINARY), List.of(), List.of(new byte[1]), List.of())
                .and("signed", listOf(TensorType.of(DType.INT8)), List.of(), List.of((byte) 1), List.of());
        Type scores = new MapType(PlainType.TEXT, listOf(INT));
        Samples others = Samples.of("big", TensorType.of(DType.UINT64), -1L, 0L)
                .and("count", TensorType.of(DType.UINT32), -1, 0)
                .and("odd", FLOAT.withUnit("furlongs \"*/"), 1f, 2f)
                .and("hundreds", new DecimalType(3, -2), new BigDecimal("1.2E+3"), BigDecimal.ZERO)
                .and("scores", scores, List.of(Map.entry("a", pair)), List.of(Map.entry("b", pair)))
                .and("twice", scores, List.of(Map.entry("a", pair), Map.entry("a", List.of())), List.of())
                .and(
                        "any",
                        TensorType.of(DType.FLOAT32, -1, -1),
                        FloatTensor.of(new float[] {5}, 1, 1),
                        FloatTensor.of(new float[2], 1, 2))
                .and(
                        "frames",
                        listOf(TensorType.of(DType.UINT8, 1, 2).withAxes("H", "W")),
                        List.of(bytes(6, 7)),
                        List.of());
        return List.of(
                of(
                        "lists",
                        lists,
                        Arrays.asList(1, 2, 1, 2, 1, 2, 1, 2, 1, 2, null, 1, null, 1, 2),
                        "@Tensor(shape = {Tensor.ANY, 2}) int[][] points",
                        "@Tensor(shape = {1, 2}) int[][] square",
                        "@Ragged int[][] words",
                        "@Ragged @Tensor(shape = {Tensor.ANY, 2}) List<int[][]> paths",
                        "@Ragged @Tensor(shape = {2}) List<int @Nullable []> gaps",
                        "  List<@Nullable Integer> holes",
                        "@Tensor(shape = {2}) int @Nullable [] maybe",
                        "  List<byte[]> blobs",
                        "@Ragged byte[] signed"),
                of(
                        "others",
                        others,
                        List.of(
                                new BigDecimal("18446744073709551615"),
                                4294967295L,
                                1f,
                                new BigDecimal("1200"),
                                "a",
                                1,
                                2,
                                "a",
                                1,
                                2,
                                "a",
                                5f,
                                (byte) 6,
                                (byte) 7),
                        "Map<String, int[]> scores",
                        "List<Twice> twice",
                        "which @Unit does not take"));
    }

    private List<Case> widths() {
        return Stream.of(127, 128, 300)
                .map(width -> {
                    Samples wide = new Samples();
                    IntStream.range(0, width).forEach(i -> wide.and("f" + i, LONG, (long) i));
                    List<Long> kept = IntStream.range(0, Math.min(width, 254))
                            .mapToObj(i -> (long) i)
                            .toList();
                    String part = width == 127
                            ? "long f126)"
                            : width == 128 ? "long f125,\n        Long f126" : "46 more, from \"f254\" to \"f299\"";
                    return of("wide" + width, wide, kept, part);
                })
                .toList();
    }

    private List<Case> folders() {
        Path splits = folder.resolve("splits");
        Samples.of("x", listOf(INT), List.of(1), List.of(2))
                .and("kind", labels("b"), "b", "b")
                .save(splits.resolve("test.arrow"));
        Samples.of("x", listOf(INT), List.of(1, 2), List.of(3, 4))
                .and("kind", labels("a"), "a", "a")
                .and("y", INT, 1, 2)
                .save(splits.resolve("train.arrow"));
        return List.of(new Case(
                splits,
                Arrays.asList(1, "B", null),
                "@Ragged int[] x",
                "@ArrowColumn(optional = true) Integer y",
                "{ B, A }"));
    }

    @Test
    void lettersStayReadableOnRequest() throws Exception {
        Path path = Samples.of("年齢", labels("若い", "\u202e"), "若い").save(folder.resolve("ages.arrow"));
        String source = sheaf("record", path, "--unicode").ok();

        assertThat(source).contains("name = \"年齢\"", "{\"若い\", \"\\u202e\"}");
        assertThat(new Compiled(List.of(source), folder, "UTF-8").read(source, path))
                .containsExactly(List.of("若い"));
    }

    @Test
    void unsupportedColumnsAreLeftOutAloud() {
        Result result = sheaf("record", Samples.shared("public/arrow-testing/0.14.1/generated_interval.stream"));

        assertThat(result.code()).isZero();
        assertThat(result.out()).contains("// Left out: \"f5\", since Sheaf cannot read the type", "Duration f1");
        assertThat(result.err()).contains("leaves out 'f5', 'f6'");
    }

    @Test
    void namesThatWouldNotCompileAreRefused() {
        assertThat(sheaf("record", "x.arrow", "--name", "List").failed(2)).contains("--name");
        assertThat(sheaf("record", "x.arrow", "--name", "A;B").failed(2)).contains("--name");
    }
}
