package dev.sheaf.tests.writing;

import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Decimal;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Every kind of type. The script load_everything.py works out the same rows by itself, and the files of earlier
 * versions hold them, so the components and rows must stay as they are.
 */
record Everything(
        long id,
        boolean flag,
        @Nullable Integer count,
        @Unit("m") double height,
        @ArrowColumn(missing = "-1") short age,
        String text,
        Optional<String> note,
        byte[] blob,
        @Tensor(shape = 3) int[] vector,
        @Tensor(shape = {2, 3}) float[][] image,

        @Tensor(
                shape = {2, 3},
                order = Order.COLUMN_MAJOR,
                axes = {"y", "x"})
        double[][] grid,

        @Tensor(
                shape = {1, 2, 3},
                dtype = DType.UINT8)
        byte[] pixels,

        @Tensor(shape = {1, 2}) boolean[][] mask,
        @Tensor(shape = {1, 1, 2, 1, 1, 3}) long[] deep,

        @Tensor(shape = {2, 2}) @ArrowColumn(missing = "NaN")
        float[] gaps,

        @Tensor(shape = 2) float @Nullable [] maybeVector,
        @Tensor(shape = {2, 3}) float @Nullable [][] maybeImage,
        @Tensor(shape = {Tensor.ANY, 2}) int[][] points,
        @Tensor(shape = {2, Tensor.ANY}) int @Nullable [][] wide,
        @Tensor(shape = {Tensor.ANY, Tensor.ANY}) int[][] free,
        @Ragged int[] tokens,
        @Ragged List<List<String>> words,
        @Ragged @Tensor(shape = {2, 3}) List<float[][]> frames,
        @Categorical(ordered = true) Level level,
        @Categorical @Nullable Level maybeLevel,
        @Categorical @Nullable String city,
        @Categorical List<Level> levels,
        UUID key,
        @Decimal(precision = 9, scale = 2) BigDecimal price,
        Instant at,
        LocalDateTime local,
        LocalDate day,
        LocalTime time,
        Duration span,
        ZonedDateTime zoned,
        Map<String, Integer> scores,
        @Nullable Box box,
        List<Box> boxes) {

    enum Level {
        LOW,
        UNUSED,
        HIGH
    }

    record Box(
            @Tensor(shape = {2, 2}) int[] corners,
            @Categorical String kind) {}

    /** Types that some tools lack, apart so that they do not hide how those tools load the rest. */
    record Half(@Tensor(shape = 2, dtype = DType.FLOAT16) float[] half) {}

    record Vast(@Decimal(precision = 50, scale = 1) BigDecimal vast) {}

    record Image(byte[] bytes, @Nullable String path) {}

    @ArrowRecord
    record Album(Image cover, List<Image> pages) {}

    static List<Everything> rows(int count) {
        return IntStream.range(0, count).mapToObj(Everything::row).toList();
    }

    static Everything row(int i) {
        boolean absent = i % 3 == 0;
        Level level = i % 2 == 0 ? Level.HIGH : Level.LOW;
        Instant at = Instant.ofEpochSecond(1_700_000_000L + i, 123_456_000);
        float[][] image = {{i, 1, 2}, {3, 4, 5}};
        Box box = new Box(new int[] {i, 1, 2, 3}, "kind" + i % 2);
        return new Everything(
                i,
                i % 2 == 0,
                absent ? null : i,
                i + 0.5,
                (short) (absent ? -1 : i),
                "h\u00e9 " + i,
                absent ? Optional.empty() : Optional.of("n" + i),
                new byte[] {0, (byte) (i % 100)},
                new int[] {i, 1, 2},
                image,
                new double[][] {{i, 1, 2}, {3, 4, 5}},
                new byte[] {(byte) 200, 1, 2, 3, 4, 5},
                new boolean[][] {{absent, true}},
                new long[] {i, 1, 2, 3, 4, 5},
                new float[] {i, Float.NaN, 2, 3},
                absent ? null : new float[] {i, 1},
                absent ? null : image,
                counting(i % 3, 2),
                absent ? null : counting(2, i % 4),
                counting(1 + i % 2, 1 + i % 3),
                IntStream.range(0, i % 4).toArray(),
                List.of(List.of(), List.of("a", "w" + i)),
                Collections.nCopies(i % 3, image),
                level,
                absent ? null : level,
                absent ? null : "city" + i % 4,
                Collections.nCopies(i % 3, level),
                new UUID(0xf123456789abcdefL, i),
                BigDecimal.valueOf(-125L * i, 2),
                at,
                LocalDateTime.ofInstant(at, ZoneOffset.UTC),
                LocalDate.ofEpochDay(i - 2L),
                LocalTime.of(1, 2, i % 60, 5000),
                Duration.ofMillis(1500L * i),
                at.atZone(ZoneId.of("Europe/Paris")),
                absent ? Map.of() : Map.of("k" + i, i),
                absent ? null : box,
                Collections.nCopies(i % 3, box));
    }

    private static int[][] counting(int rows, int columns) {
        int[][] values = new int[rows][];
        Arrays.setAll(
                values,
                row -> IntStream.range(row * columns, (row + 1) * columns).toArray());
        return values;
    }
}
