package dev.sheaf.cli;

import static dev.sheaf.cli.Result.sheaf;
import static dev.sheaf.cli.Samples.labels;
import static dev.sheaf.cli.Samples.listOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.DType;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InspectTest {
    private static final WriteOptions SMALL_BATCHES = WriteOptions.defaults().rowsPerBatch(7);

    @TempDir
    Path folder;

    private JsonNode columns(Samples samples) throws IOException {
        return sheaf("inspect", "--json", samples.save(folder.resolve("data.arrow"), SMALL_BATCHES))
                .json()
                .at("/splits/0/columns");
    }

    @Test
    void showsATableAndHistograms() {
        Path path = Samples.of(
                        "depth",
                        NullableType.of(TensorType.of(DType.FLOAT32).withUnit("m")),
                        1.5f,
                        null,
                        Float.NaN,
                        2.5f)
                .and(
                        "ink",
                        listOf(TensorType.of(DType.UINT8)),
                        List.of(),
                        List.of((byte) -1),
                        List.of((byte) 1),
                        List.of((byte) 2))
                .and("label", labels("cat", "犬", "fox"), "cat", "cat", "犬", "cat")
                .save(folder.resolve("pets.arrow"));

        String[] report = sheaf("inspect", path).ok().split("\n", 2);

        assertThat(report[0]).matches(".*pets.arrow: 4 rows, 3 columns, [\\d.]+ kB in 1 file");
        assertThat(report[1]).isEqualTo("""

                column  type         shape   unit  nulls  values
                depth   float32              m         1  1.5 to 2.5, mean 2, 1 NaN
                ink     list<uint8>  (0..1)            0  1 to 255, mean 86
                label   category                       0  3 labels

                ink: lengths, mean 0.75
                  0  1  25.0%  ██████████
                  1  3  75.0%  ██████████████████████████████

                label: counts
                  cat  3  75.0%  ██████████████████████████████
                  犬   1  25.0%  ██████████
                  fox  0   0.0%
                """);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "U?INT.*")
    void integersAgreeWithAList(DType dtype) throws IOException {
        Random random = new Random(dtype.name().hashCode());
        int bits = 8 * dtype.bytes();
        List<BigInteger> exact = new ArrayList<>();
        Object[] values = new Object[200];
        for (int row = 0; row < values.length; row++) {
            if (random.nextInt(5) > 0) {
                BigInteger value = new BigInteger(bits, random)
                        .subtract(dtype.isUnsigned() ? BigInteger.ZERO : BigInteger.TWO.pow(bits - 1));
                exact.add(value);
                values[row] = List.<Object>of(
                                value.byteValue(), value.shortValue(), value.intValue(), value.longValue())
                        .get(Integer.numberOfTrailingZeros(dtype.bytes()));
            }
        }

        JsonNode column = columns(Samples.of("x", NullableType.of(TensorType.of(dtype)), values))
                .get(0);

        assertThat(column.get("nulls").asInt()).isEqualTo(values.length - exact.size());
        assertThat(column.get("min").bigIntegerValue()).isEqualTo(Collections.min(exact));
        assertThat(column.get("max").bigIntegerValue()).isEqualTo(Collections.max(exact));
        assertThat(column.get("mean").asDouble())
                .isCloseTo(
                        exact.stream()
                                .mapToDouble(BigInteger::doubleValue)
                                .average()
                                .orElseThrow(),
                        within(Math.pow(2, bits - 40)));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 11, 700, 40_000})
    void aHistogramCountsEveryLengthExactly(int longest) throws IOException {
        int[] lengths = new Random(longest).ints(60, 1, longest).toArray();
        Object[] lists = Arrays.stream(lengths)
                .mapToObj(length -> Collections.nCopies(length, true))
                .toArray();

        JsonNode axis = columns(Samples.of("x", listOf(TensorType.of(DType.BOOL)), lists))
                .at("/0/axes/0");

        LongSummaryStatistics all = Arrays.stream(lengths).asLongStream().summaryStatistics();
        long next = all.getMin();
        assertThat(axis.get("histogram").size()).isBetween(2, 10);
        for (JsonNode bin : axis.get("histogram")) {
            int from = bin.get("from").asInt();
            int to = bin.get("to").asInt();
            assertThat(from).isEqualTo(next);
            assertThat(bin.get("count").asLong())
                    .isEqualTo(Arrays.stream(lengths)
                            .filter(n -> n >= from && n <= to)
                            .count());
            next = to + 1L;
        }
        assertThat(next - 1).isEqualTo(all.getMax());
        assertThat(axis.get("mean").asDouble()).isEqualTo(all.getAverage());
    }

    @Test
    void jsonHasOnlyFiniteNumbers() throws IOException {
        Type real = TensorType.of(DType.FLOAT64);
        JsonNode columns = columns(Samples.of("none", real, Double.NaN, Double.NaN, Double.NEGATIVE_INFINITY)
                .and("huge", real, Double.MAX_VALUE, Double.MAX_VALUE, Double.POSITIVE_INFINITY));

        assertThat(columns.get(0).toString())
                .contains("\"min\":null,\"max\":null,\"mean\":null,\"nan\":2,\"infinite\":1");
        assertThat(columns.at("/1/max").asDouble()).isEqualTo(Double.MAX_VALUE);
        assertThat(columns.at("/1/mean").isNull()).isTrue();
    }

    @Test
    void timesAndDecimalsHaveARange() throws IOException {
        Random random = new Random(5);
        List<Instant> times = Stream.generate(
                        () -> Instant.ofEpochSecond(random.nextInt(3) - 1, random.nextInt(1_000_000_000)))
                .limit(50)
                .toList();
        List<BigDecimal> sums = Stream.generate(
                        () -> new BigDecimal(new BigInteger(66, random).subtract(BigInteger.TWO.pow(65)), 2))
                .limit(50)
                .toList();

        JsonNode columns = columns(Samples.of("at", TimeType.of(TimeType.Kind.INSTANT), times.toArray())
                .and("sum", new DecimalType(50, 2), sums.toArray()));

        assertThat(columns.findValuesAsText("min"))
                .containsExactly(
                        Collections.min(times).toString(), Collections.min(sums).toString());
        assertThat(columns.findValuesAsText("max"))
                .containsExactly(
                        Collections.max(times).toString(), Collections.max(sums).toString());
    }

    @Test
    void whatLiesUnderANullDoesNotCount() throws IOException {
        Type point = NullableType.of(new StructType(
                "point", List.of(Member.of("at", TensorType.of(DType.FLOAT32, -1, -1)))));
        JsonNode column = columns(Samples.of(
                        "point",
                        point,
                        Map.of("at", FloatTensor.of(new float[] {5, 6}, 2, 1)),
                        null,
                        Map.of("at", FloatTensor.of(new float[] {7, 8, 9, 9}, 2, 2))))
                .get(0);

        assertThat(column.get("nulls").asInt()).isEqualTo(1);
        assertThat(column.at("/fields/0").toString())
                .contains("\"shape\":[2,null]", "\"nulls\":0", "\"min\":5.0,\"max\":9.0");
    }

    @Test
    void everySplitIsShown() throws IOException {
        Path path = Samples.shared("inputs/refuse/hf_two_splits");

        assertThat(sheaf("inspect", path).ok()).contains(", split train: ", ", split test: ");
        JsonNode json = sheaf("inspect", path, "--json", "--split", "test", "-c", "level,id")
                .json();
        assertThat(json.findValuesAsText("name")).containsExactly("test", "level", "id");
        assertThat(json.get("bytes").asLong()).isEqualTo(Files.size(path.resolve("test/data-00000-of-00001.arrow")));
    }

    @Test
    void textFromAFileStaysText() throws IOException {
        String hostile = "\u001b]0;x\u0007\u009b2J\n\u202e";
        Path path = Samples.of(hostile, labels(hostile), hostile, hostile)
                .and("text", PlainType.TEXT, hostile, hostile)
                .and(
                        "inner",
                        new StructType("s", List.of(Member.of(hostile, PlainType.TEXT))),
                        Map.of(hostile, ""),
                        Map.of(hostile, ""))
                .and("at", new TimeType(TimeType.Kind.INSTANT, 9, hostile), Instant.EPOCH, Instant.EPOCH)
                .and(
                        "x",
                        TensorType.of(DType.FLOAT32, 1).withAxes(hostile).withUnit(hostile),
                        FloatTensor.of(new float[1], 1),
                        FloatTensor.of(new float[1], 1))
                .save(folder.resolve("a\u001bb.arrow"));

        for (Result result : List.of(
                sheaf("inspect", path),
                sheaf("inspect", path, "--json"),
                sheaf("head", path),
                sheaf("head", path, "--vertical"),
                sheaf("record", path, "--unicode"),
                sheaf("head", path, "-c", "absent"),
                sheaf("head", path, "--" + hostile))) {
            assertThat(result.out() + result.err())
                    .containsIgnoringCase("\\u001b")
                    .doesNotContain("\u001b", "\u0007", "\u009b", "\u202e", "2J\n");
        }
        assertThat(sheaf("inspect", path, "--json")
                        .json()
                        .at("/splits/0/columns/0/name")
                        .asText())
                .isEqualTo(hostile);
    }
}
