package dev.sheaf.cli;

import static dev.sheaf.cli.Result.sheaf;
import static dev.sheaf.cli.Samples.labels;
import static dev.sheaf.cli.Samples.listOf;
import static dev.sheaf.cli.Samples.rowsOf;
import static dev.sheaf.cli.Samples.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.DType;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertTest {
    private static final ReadOptions ALL = ReadOptions.defaults().allSplits();
    private static final TensorType INT = TensorType.of(DType.INT32);

    @TempDir
    Path folder;

    private static JsonNode columnsOf(Path path) throws IOException {
        return sheaf("inspect", path, "--json").json().at("/splits/0/columns");
    }

    @ParameterizedTest
    @CsvSource({
        "out.parquet, -q, PAR1", "out.arrow, --layout=nested, ARRO", "out.feather, --compression=lz4, ARRO",
        "out.bin, --format=parquet, PAR1", "out.parquet, --layout=huggingface, PAR1", "out, -q, dataset_info.json",
        "out, --format=parquet, .parquet", "out.parquet, --shard-size=1kB, .parquet",
                "my.data, --layout=hf, dataset_info.json"
    })
    void keepsValuesTypesShapesLabelsAndUnits(String name, String option, String mark) throws IOException {
        FloatTensor image = FloatTensor.of(new float[] {1, 2, 3, 4, 5, 6}, 2, 3);
        Path input = Samples.of(
                        "image",
                        TensorType.of(DType.FLOAT32, 2, 3).withAxes("H", "W").withUnit("K"),
                        image,
                        image)
                .and("level", NullableType.of(labels("low", "unused", "high")), "high", null)
                .and("tokens", listOf(TensorType.of(DType.UINT16)), List.of((short) -1), List.of())
                .and(
                        "at",
                        new TimeType(TimeType.Kind.INSTANT, 6, "Asia/Tokyo"),
                        Instant.EPOCH,
                        Instant.ofEpochSecond(9, 1000))
                .and("price", new DecimalType(5, 2), new BigDecimal("1.25"), new BigDecimal("-3.00"))
                .and("counts", new MapType(PlainType.TEXT, INT), List.of(Map.entry("a", 1)), List.of())
                .save(folder.resolve("in.arrow"));
        Path output = folder.resolve(name);

        sheaf("convert", input, output, option).ok();

        assertThat(rowsOf(output, ALL)).isEqualTo(rowsOf(input, ALL));
        assertThat(columnsOf(output)).isEqualTo(columnsOf(input));
        assertThat(
                        Files.isDirectory(output)
                                ? tree(output).toString()
                                : Files.readString(output, StandardCharsets.ISO_8859_1)
                                        .substring(0, 4))
                .contains(mark);
    }

    /** A mean's last digits depend on where the batches end. */
    private static JsonNode describe(Path path) throws IOException {
        JsonNode columns = columnsOf(path);
        columns.findParents("mean").forEach(node -> ((ObjectNode) node).remove("mean"));
        return columns;
    }

    private Path splits() {
        Path input = folder.resolve("in");
        Samples.of("label", labels("dog", "cat"), "dog", "cat")
                .and("id", INT, 1, 2)
                .save(input.resolve("train.arrow"));
        Samples.of("label", labels("fox", "cat"), "cat", "fox").save(input.resolve("validation.parquet"));
        return input;
    }

    @Test
    void keepsEverySplitAndGivesThemOneVocabulary() throws IOException {
        Path input = splits();
        Path output = folder.resolve("deep/out");

        assertThat(sheaf("convert", input, output).ok()).contains("4 rows in 2 splits");

        assertThat(Sheaf.splits(output)).containsExactly("train", "validation");
        for (String split : Sheaf.splits(output)) {
            ReadOptions options = ReadOptions.defaults().split(split);
            assertThat(rowsOf(output, options)).isEqualTo(rowsOf(input, options));
            assertThat(output.resolve(split + "/dataset_info.json")).content().contains("[\"dog\",\"cat\",\"fox\"]");
        }
        assertThat(tree(output)).noneMatch(name -> name.startsWith("."));
    }

    @Test
    void oneFileTakesOneSplit() {
        Path input = splits();
        Path output = folder.resolve("out.parquet");

        assertThat(sheaf("convert", input, output).failed(1)).contains("'train', 'validation'", "--split");
        assertThat(sheaf("convert", input, output, "--split", "train", "-x", "label")
                        .ok())
                .contains("2 rows");
        assertThat(rowsOf(output, ALL)).containsExactly(Map.of("id", 1), Map.of("id", 2));
    }

    @ParameterizedTest
    @CsvSource({"out.arrow, --split=train", "out, --split=train", "out, -q"})
    void overwritesOnlyWhenToldTo(String name, String option) {
        Path input = splits();
        Path output = folder.resolve(name);
        sheaf("convert", input, output, option).ok();
        List<Map<String, Object>> old = rowsOf(output, ALL);

        assertThat(sheaf("convert", input, output, option, "-c", "label").failed(1))
                .contains("exists already", "--overwrite");
        assertThat(rowsOf(output, ALL)).isEqualTo(old);
        sheaf("convert", input, output, option, "-c", "label", "--overwrite").ok();
        assertThat(rowsOf(output, ALL)).hasSameSizeAs(old).allMatch(row -> row.size() == 1);
    }

    @Test
    void overwritingSplitsRemovesOnlyTheOldDataset() throws IOException {
        Path output = folder.resolve("out");
        sheaf("convert", Samples.shared("inputs/refuse/hf_two_splits"), output).ok();
        Files.writeString(output.resolve("README.md"), "mine");
        Path notes = Files.writeString(output.resolve("test/notes.txt"), "mine");
        List<String> before = tree(output);
        Path input = splits();

        assertThat(sheaf("convert", input, output, "--overwrite").failed(1)).contains("test/notes.txt");
        assertThat(tree(output)).isEqualTo(before);

        Files.delete(notes);
        sheaf("convert", input, output, "--overwrite").ok();
        assertThat(tree(output)).contains("README.md", "validation").noneMatch(name -> name.matches("(test|\\.).*"));
    }

    @Test
    void aFailureLeavesEverythingAsItWas() throws IOException {
        Path input = folder.resolve("in");
        Path output = folder.resolve("out");
        Files.createDirectory(input);
        Files.copy(Samples.shared("inputs/same/canonical.arrow"), input.resolve("test.arrow"));
        sheaf("convert", input, output).ok();
        Files.copy(Samples.shared("inputs/refuse/offsets_go_back.arrow"), input.resolve("train.arrow"));
        List<String> before = tree(folder);

        assertThat(sheaf("convert", input, output, "--overwrite").failed(1)).contains("train.arrow", "damaged");
        sheaf("convert", input, folder.resolve("other")).failed(1);
        sheaf("convert", input.resolve("train.arrow"), folder.resolve("other.parquet"))
                .failed(1);

        assertThat(tree(folder)).isEqualTo(before);
        assertThat(rowsOf(output, ALL)).hasSize(6);
    }

    @Test
    void neverHarmsItsInput() throws IOException {
        Path saved = Samples.of("id", INT, 1).save(folder.resolve("saved"), WriteOptions.huggingFace());
        Path shard = saved.resolve(tree(saved).get(0));
        Path link = Files.createSymbolicLink(folder.resolve("link.arrow"), shard);
        Path folderLink = Files.createSymbolicLink(folder.resolve("folderLink"), saved);
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling.arrow"), Path.of("folderLink/new.arrow"));
        List<String> before = tree(folder);
        byte[] bytes = Files.readAllBytes(shard);

        for (List<Path> pair : List.of(
                List.of(shard, shard),
                List.of(shard, link),
                List.of(link, shard),
                List.of(saved, saved),
                List.of(saved, folderLink),
                List.of(link, saved),
                List.of(saved, shard),
                List.of(saved, folder),
                List.of(saved, folderLink.resolve("a/b.parquet")),
                List.of(saved, dangling),
                List.of(shard, saved.resolve("absent/../" + shard.getFileName())))) {
            assertThat(sheaf("convert", pair.get(0), pair.get(1), "--overwrite").err())
                    .as(pair::toString)
                    .contains("input");
        }

        assertThat(tree(folder)).isEqualTo(before);
        assertThat(shard).hasBinaryContent(bytes);
    }

    @Test
    void everyFileThatIsReadIsConverted() throws IOException {
        int count = 0;
        for (Path input : RecordOfSharedFilesTest.entries()) {
            if (!input.toString().matches(".*(bigendian.*|\\.stream)")) {
                Path output = folder.resolve(count++ + (count % 2 == 0 ? ".arrow" : ".arrows"));
                Result result = sheaf("convert", input, output, "--skip-unsupported");
                assertThat(result.code()).as(result.err()).isZero();
                assertThat(describe(output)).as(input::toString).isEqualTo(describe(input));
                assertThat(sheaf("head", input).ok()).contains(" row");
            }
        }
        assertThat(count).isGreaterThan(100);
    }

    @Test
    void dropsAnUnsupportedColumnOnlyWhenToldTo() {
        Path input = Samples.shared("public/arrow-testing/0.14.1/generated_interval.stream");
        Path output = folder.resolve("out.arrow");

        assertThat(sheaf("convert", input, output).failed(1)).contains("'f5'", "--skip-unsupported");
        Result result = sheaf("convert", input, output, "--skip-unsupported");
        assertThat(result.err()).contains("leaving out 'f5'");
        assertThat(rowsOf(output, ALL)).isEqualTo(rowsOf(input, ALL.skipUnsupported()));
    }

    @Test
    void cutsShardsAndShowsProgressOnATerminal() throws IOException {
        Path input = Samples.of("id", INT, IntStream.range(0, 20_000).boxed().toArray())
                .save(folder.resolve("in.arrow"));
        Path output = folder.resolve("out");

        Result result = Result.on(80, 80, "convert", input, output, "--shard-size", "20KiB");

        assertThat(result.err())
                .contains("100%  20,000 of 20,000 rows")
                .endsWith(" \r")
                .doesNotContain("\n");
        assertThat(tree(output).stream().filter(name -> name.endsWith(".arrow")).count())
                .isBetween(3L, 6L);
        assertThat(rowsOf(output, ALL)).isEqualTo(rowsOf(input, ALL));
    }

    @Test
    void keepsHuggingFacesImages() {
        Path output = folder.resolve("out");

        sheaf("convert", Samples.shared("public/hf-lerobot-pusht"), output).ok();

        assertThat(output.resolve("dataset_info.json"))
                .content()
                .contains("\"observation.image\":{\"_type\":\"Image\"}");
    }
}
