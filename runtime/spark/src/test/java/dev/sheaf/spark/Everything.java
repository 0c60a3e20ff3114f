package dev.sheaf.spark;

import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Decimal;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One component of each kind, with extreme values and nulls. */
record Everything(
        boolean flag,
        byte tiny,
        @Nullable Integer count,
        @Unit("m") double distance,
        @ArrowColumn(missing = "-1") int age,
        @Nullable String text,
        byte[] bytes,
        @Nullable UUID key,
        @Decimal(precision = 30, scale = 4) BigDecimal price,
        LocalDate day,
        LocalTime clock,
        LocalDateTime local,
        Instant instant,
        ZonedDateTime zoned,
        Duration span,
        @Categorical Picture.Size size,
        @Categorical List<String> tags,
        @Tensor(shape = 2, dtype = DType.UINT8) byte[] pixels,
        @Tensor(shape = 2, dtype = DType.UINT64) long[] hashes,
        @Tensor(shape = 2, dtype = DType.FLOAT16) float[] halves,

        @Tensor(
                shape = {2, 3},
                order = Order.COLUMN_MAJOR)
        int[][] columns,

        @Tensor(shape = {2, 2}) @ArrowColumn(missing = "NaN")
        float[][] gaps,

        @Tensor(shape = {2, 2}) @Unit("kg") double @Nullable [][] maybe,
        @Tensor(shape = {Tensor.ANY, 2}) short[][] points,
        @Tensor(shape = {Tensor.ANY, Tensor.ANY}) int[][] grid,
        @Ragged int[][] ragged,
        Map<String, Picture.Size> sizes,
        @Nullable Box best,
        List<Box> boxes) {

    record Box(
            @Tensor(shape = 4) float[] corners,
            @Categorical Picture.Size size,
            @Nullable String note) {}

    static List<Everything> random(int count) {
        Random random = new Random(7);
        return IntStream.range(0, count).mapToObj(row -> random(random)).toList();
    }

    private static Everything random(Random random) {
        Instant instant = Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000) * 1000L);
        Picture.Size size = random.nextBoolean() ? Picture.Size.LARGE : Picture.Size.SMALL;
        Box box = new Box(new float[] {1, Float.NaN, -0f, random.nextFloat()}, size, random.nextBoolean() ? null : "");
        int n = random.nextInt();
        return new Everything(
                random.nextBoolean(),
                (byte) n,
                random.nextBoolean() ? null : n,
                random.nextGaussian(),
                random.nextInt(3) - 1,
                random.nextBoolean() ? null : "naïve 🌾 " + n,
                new byte[random.nextInt(3)],
                random.nextBoolean() ? null : new UUID(random.nextLong(), random.nextLong()),
                new BigDecimal(new BigInteger(random.nextInt(1, 96), random), 4)
                        .multiply(BigDecimal.valueOf(n < 0 ? -1 : 1)),
                LocalDate.ofEpochDay(n % 700_000),
                LocalTime.ofNanoOfDay(random.nextLong(86_400_000_000_000L)),
                LocalDateTime.ofInstant(instant, ZoneOffset.UTC),
                instant,
                instant.atZone(ZoneId.of("Asia/Kolkata")),
                Duration.ofNanos(n * 1000L),
                size,
                List.of("cat", "Cat", "tag" + n % 5).subList(0, random.nextInt(4)),
                new byte[] {(byte) 255, (byte) n},
                new long[] {-1, random.nextLong()},
                new float[] {0.5f, n % 1000},
                new int[][] {{1, 2, 3}, {4, 5, n}},
                new float[][] {{0, 1}, {random.nextBoolean() ? Float.NaN : 2, 3}},
                random.nextBoolean() ? null : new double[][] {{1, 2}, {3, n}},
                new short[random.nextInt(3)][2],
                new int[random.nextInt(1, 3)][random.nextInt(3)],
                new int[][] {{}, {n}, {1, 2}},
                random.nextBoolean() ? Map.of() : Map.of("k" + n, size),
                random.nextBoolean() ? null : box,
                Collections.nCopies(random.nextInt(3), box));
    }
}
