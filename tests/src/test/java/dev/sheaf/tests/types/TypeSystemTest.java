package dev.sheaf.tests.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Sheaf;
import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Decimal;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.BooleanTensor;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.IntTensor;
import dev.sheaf.errors.BadValueException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypeSystemTest {
    enum Level {
        LOW,
        HIGH
    }

    record Box(
            @Tensor(shape = 2) float[] corner, @Categorical Level level) {}

    record Varying(
            @Tensor(shape = {Tensor.ANY, 2}) int[][] first,
            @Tensor(shape = {2, Tensor.ANY}) int[][] last,

            @Tensor(
                    shape = {2, Tensor.ANY},
                    order = Order.COLUMN_MAJOR)
            int[][] lastReversed,

            @Tensor(
                    shape = {Tensor.ANY, Tensor.ANY, 2},
                    axes = {"H", "W", "C"},
                    order = Order.COLUMN_MAJOR)
            int[][][] image,

            @Tensor(
                    shape = {3, Tensor.ANY},
                    dtype = DType.UINT8)
            byte[] flat,

            @Tensor(
                    shape = {Tensor.ANY, Tensor.ANY},
                    dtype = DType.FLOAT16)
            @Nullable
            FloatTensor half,

            @Tensor(shape = {1, 2}) int @Nullable [][] absent) {}

    record Lists(
            @Ragged int[][] deep,
            @Nullable List<@Nullable List<@Nullable Integer>> holes,
            @Ragged @Tensor(shape = {1, 2}) List<int[][]> tensors,
            @Categorical List<Level> levels,
            @Ragged Box[] boxes,
            Map<String, @Nullable List<String>> map,
            Optional<Box> box) {}

    @ArrowRecord(naming = ArrowRecord.Naming.SNAKE_CASE)
    record Values(
            UUID id,
            @Decimal(precision = 50, scale = 2) BigDecimal price,
            byte[] blob,
            Instant seenAt,
            @Nullable LocalDate day,
            LocalTime time,
            LocalDateTime local,
            Duration span,
            ZonedDateTime zoned,
            OffsetDateTime offset,
            Period period,
            YearMonth month,
            Year year,
            Character initial) {}

    record Labels(
            @Categorical @Nullable String open,

            @Categorical(
                    values = {"s", "m"},
                    ordered = true)
            String size,

            @Categorical(values = {"no", "yes"}) int code,
            @ArrowColumn(missing = "N/A") String note,
            @ArrowColumn(missing = "NaN") float score,
            @ArrowColumn(missing = "-1") @Ragged int[] ranks) {}

    private static <T> List<T> some(Random random, Supplier<T> value) {
        return Stream.generate(value).limit(random.nextInt(3)).toList();
    }

    private static <T> T maybe(Random random, T value) {
        return random.nextInt(3) == 0 ? null : value;
    }

    private static int[][] matrix(Random random, int rows, int columns) {
        return Stream.generate(() -> random.ints(columns).toArray()).limit(rows).toArray(int[][]::new);
    }

    private static <R> List<R> rows(Supplier<R> row) {
        return Stream.generate(row).limit(8).toList();
    }

    @Property(seed = "1", tries = 25)
    void varyingTensors(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Varying> rows = rows(() -> {
            int n = random.nextInt(4);
            byte[] flat = new byte[3 * n];
            random.nextBytes(flat);
            return new Varying(
                    matrix(random, n, 2),
                    matrix(random, 2, n),
                    matrix(random, 2, n),
                    some(random, () -> matrix(random, n, 2)).toArray(int[][][]::new),
                    flat,
                    maybe(
                            random,
                            IntTensor.of(random.ints(2L * n, -999, 999).toArray(), n, 2)
                                    .cast(FloatTensor.class)),
                    maybe(random, matrix(random, 1, 2)));
        });
        Laws.check(TypeSystemTest_VaryingArrow.codec(), rows);

        var batch = TypeSystemTest_VaryingArrow.stack(rows).slice(1, 8);
        assertThat(TypeSystemTest_VaryingBatch.builder()
                        .first(batch.first())
                        .last(batch.last())
                        .lastReversed(batch.lastReversed())
                        .image(batch.image())
                        .flat(batch.flat())
                        .half(batch.half())
                        .absent(batch.absent())
                        .build())
                .isEqualTo(batch);
        IntTensor first = batch.first().padded(0);
        IntTensor last = batch.last().padded(0);
        IntTensor reversed = batch.lastReversed().padded(0);
        for (int row = 0; row < 7; row++) {
            Varying given = rows.get(row + 1);
            for (int i = 0; i < given.first().length; i++) {
                assertThat(first.get(row, i, 1)).isEqualTo(given.first()[i][1]);
                assertThat(last.get(row, 1, i)).isEqualTo(given.last()[1][i]);
                assertThat(reversed.get(1, i, row)).isEqualTo(given.lastReversed()[1][i]);
            }
        }
    }

    @Property(seed = "2", tries = 25)
    void nullDiffersFromEmptyAtEveryLevel(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Supplier<Level> level = () -> random.nextBoolean() ? Level.LOW : Level.HIGH;
        Supplier<Box> box = () -> new Box(new float[] {random.nextFloat(), 1}, level.get());
        List<Lists> rows = rows(() -> {
            Map<String, List<String>> map = new LinkedHashMap<>();
            some(random, () -> "k" + random.nextInt(9))
                    .forEach(key -> map.put(key, maybe(random, some(random, () -> "é" + key))));
            return new Lists(
                    some(random, () -> random.ints(random.nextInt(3)).toArray()).toArray(int[][]::new),
                    maybe(
                            random,
                            some(random, () -> maybe(random, some(random, () -> maybe(random, random.nextInt()))))),
                    some(random, () -> matrix(random, 1, 2)),
                    some(random, level),
                    some(random, box).toArray(Box[]::new),
                    map,
                    Optional.ofNullable(maybe(random, box.get())));
        });
        Laws.check(TypeSystemTest_ListsArrow.codec(), rows);

        var batch = TypeSystemTest_ListsArrow.stack(rows).slice(1, 8);
        assertThat(TypeSystemTest_ListsBatch.builder()
                        .deep(batch.deep())
                        .holes(batch.holes())
                        .tensors(batch.tensors())
                        .levels(batch.levels())
                        .boxes(batch.boxes())
                        .map(batch.map())
                        .box(batch.box())
                        .build())
                .isEqualTo(batch);
        assertThat(batch.boxes().values().level().toList())
                .isEqualTo(rows.stream()
                        .skip(1)
                        .flatMap(row -> Arrays.stream(row.boxes()))
                        .map(Box::level)
                        .toList());
    }

    private static Values values(Instant time, String price) {
        ZonedDateTime zoned = time.atZone(ZoneId.of("Asia/Kathmandu"));
        return new Values(
                new UUID(time.getEpochSecond(), -time.getNano()),
                new BigDecimal(price),
                price.getBytes(StandardCharsets.UTF_8),
                time,
                time.getNano() % 2 == 0 ? null : zoned.toLocalDate(),
                zoned.toLocalTime(),
                zoned.toLocalDateTime(),
                Duration.between(time, Instant.EPOCH).negated(),
                zoned,
                zoned.toOffsetDateTime(),
                Period.of(1, -2, time.getNano()),
                YearMonth.from(zoned),
                Year.from(zoned),
                (char) time.getNano());
    }

    @Property(seed = "3", tries = 25)
    void plainValues(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Values> rows = new ArrayList<>(rows(() -> values(
                Instant.EPOCH.plusNanos(random.nextLong(Long.MIN_VALUE, Long.MAX_VALUE / 2)),
                new BigDecimal(new BigInteger(160, random).subtract(BigInteger.ONE.shiftLeft(159)), 2).toString())));
        rows.add(values(Instant.now(), "0.00"));
        rows.add(values(Instant.EPOCH.plusNanos(Long.MIN_VALUE), "-0.01"));
        Laws.check(TypeSystemTest_ValuesArrow.codec(), rows);

        var batch = TypeSystemTest_ValuesArrow.stack(rows);
        assertThat(batch.toBuilder()
                        .seenAt(batch.seenAt().sorted())
                        .build()
                        .seenAt()
                        .toList())
                .isEqualTo(rows.stream().map(Values::seenAt).sorted().toList());
        assertThat(batch.sortedBy("price").price().toList())
                .isEqualTo(rows.stream().map(Values::price).sorted().toList());
        assertThat(TypeSystemTest_ValuesArrow.schema().findField("seen_at")).isNotNull();
    }

    @Test
    void whatTheStoredTypeCannotHoldIsRefused() {
        var stacker = TypeSystemTest_ValuesArrow.stacker(4);
        stacker.add(values(Instant.EPOCH, "1.500"));

        assertThatThrownBy(() -> stacker.add(values(Instant.EPOCH, "1.005")))
                .hasMessageContainingAll("'price'", "row 1", "1.005");
        assertThatThrownBy(() -> stacker.add(values(Instant.EPOCH, "1E+999999999")))
                .hasMessageContaining("'price'");
        assertThatThrownBy(() -> stacker.add(values(Instant.EPOCH.plus(200_000, ChronoUnit.DAYS), "1")))
                .hasMessageContainingAll("'seenAt'", "2262");
        stacker.add(values(Instant.EPOCH, "2"));
        assertThat(stacker.batch().price().toList()).containsExactly(new BigDecimal("1.50"), new BigDecimal("2.00"));
    }

    @Test
    void missingValuesAreNullsInTheFile(@TempDir Path folder) throws IOException {
        List<Labels> rows = List.of(
                new Labels("b", "m", 1, "N/A", Float.NaN, new int[] {-1, 4}),
                new Labels(null, "s", 0, "fine", 2, new int[0]));
        Laws.check(TypeSystemTest_LabelsArrow.codec(), rows);
        Path file = folder.resolve("labels.arrow");
        TypeSystemTest_LabelsArrow.write(file, rows);

        try (var data = Sheaf.open(file)) {
            assertThat(data.get(0))
                    .containsEntry("note", null)
                    .containsEntry("score", null)
                    .containsEntry("code", "yes")
                    .containsEntry("ranks", Arrays.asList(null, 4));
        }
        var batch = TypeSystemTest_LabelsArrow.stack(rows);
        assertThat(batch.note()
                        .where(BooleanTensor.of(new boolean[] {true, false}), "N/A")
                        .toList())
                .containsExactly(null, null);
        assertThatThrownBy(
                        () -> TypeSystemTest_LabelsArrow.stack(List.of(new Labels("b", "m", 1, null, 0, new int[0]))))
                .hasMessageContainingAll("'note'", "found null");
        assertThat(batch.size_().sorted().toList()).containsExactly("s", "m");
        assertThat(batch.code().codes().toArray()).containsExactly(1, 0);
        assertThat(batch.open().codes(List.of("a", "b")).toArray()).containsExactly(1, -1);
    }

    @ArrowRecord
    record Boxed(Boolean z, Byte b, Short s, Character c, Integer i, Long l, Float f, Double d) {}

    @Property(seed = "4", tries = 10)
    void boxes(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Laws.check(TypeSystemTest_BoxedArrow.codec(), rows(() -> {
            long n = random.nextLong();
            return new Boxed(
                    maybe(random, n > 0),
                    maybe(random, (byte) n),
                    maybe(random, (short) n),
                    maybe(random, (char) n),
                    maybe(random, (int) n),
                    maybe(random, n),
                    maybe(random, n / 3f),
                    maybe(random, n / 3d));
        }));
    }

    enum Reordered {
        NEW,
        HIGH,
        LOW
    }

    record Grown(
            @Categorical Reordered level,
            @ArrowColumn(optional = true) @Nullable String added) {}

    record Picky(@Categorical Level level) {
        Picky {
            if (level == Level.HIGH) {
                throw new IllegalArgumentException("too high");
            }
        }
    }

    @Test
    void anOldFileKeepsItsMeaning(@TempDir Path folder) {
        Path file = folder.resolve("old.arrow");
        TypeSystemTest_BoxArrow.write(
                file, List.of(new Box(new float[2], Level.LOW), new Box(new float[2], Level.HIGH)));

        try (var grown = TypeSystemTest_GrownArrow.open(file);
                var picky = TypeSystemTest_PickyArrow.open(file)) {
            assertThat(grown).containsExactly(new Grown(Reordered.LOW, null), new Grown(Reordered.HIGH, null));
            assertThat(grown.batch(0, 2).level().codes().toArray()).containsExactly(2, 1);
            assertThatThrownBy(() -> picky.get(1))
                    .hasMessageContainingAll("old.arrow", "row 1", "too high")
                    .hasCauseInstanceOf(IllegalArgumentException.class);
        }
    }

    record Lower(@Categorical(values = {"low", "high"}) String level) {}

    @Test
    void aStringIsNeverReadInAnotherCase(@TempDir Path folder) {
        Path file = folder.resolve("upper.arrow");
        TypeSystemTest_BoxArrow.write(file, List.of(new Box(new float[2], Level.LOW)));

        try (var data = TypeSystemTest_LowerArrow.open(file)) {
            assertThatThrownBy(() -> data.get(0))
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContainingAll("'LOW'", "'low'");
        }
    }

    @Test
    void aRefusalNamesThePathAndLeavesTheStackerAsItWas() {
        Box good = new Box(new float[2], Level.LOW);
        Function<Box, Lists> with = box -> new Lists(
                new int[][] {{1}}, null, List.of(), List.of(), new Box[] {good, box}, Map.of(), Optional.empty());
        var stacker = TypeSystemTest_ListsArrow.stacker(2);
        stacker.add(with.apply(good));
        var held = stacker.batch().boxes();

        assertThatThrownBy(() -> stacker.add(with.apply(new Box(new float[3], Level.LOW))))
                .hasMessageContainingAll("boxes[1].corner", "row 1", "expected 2", "found 3");
        stacker.add(with.apply(good));
        assertThat(stacker.batch())
                .isEqualTo(TypeSystemTest_ListsArrow.stack(List.of(with.apply(good), with.apply(good))));
        assertThatThrownBy(() -> stacker.add(with.apply(good))).isInstanceOf(IllegalStateException.class);
        stacker.clear();
        assertThatThrownBy(held::values)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("expired");
    }
}
