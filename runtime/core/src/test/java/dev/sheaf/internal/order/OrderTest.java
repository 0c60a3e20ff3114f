package dev.sheaf.internal.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs more rows or more shuffles than files allow. */
class OrderTest {
    private static RowOrder shuffled(long size, long seed, int epoch) {
        return new Shuffle(seed, epoch, 0, 0).order(size);
    }

    private static long[] rows(RowOrder order, long from, int count) {
        long[] rows = LongStream.range(from, from + count).toArray();
        order.translate(rows, count);
        return rows;
    }

    /** Pearson's statistic must lie within five standard deviations, with some room for few cells. */
    private static void assertUniform(long[] counts) {
        double expected = Arrays.stream(counts).average().orElseThrow();
        double statistic = Arrays.stream(counts)
                .mapToDouble(count -> Math.pow((double) count - expected, 2) / expected)
                .sum();
        int freedom = counts.length - 1;
        assertThat(statistic).isLessThan(freedom + 5 * Math.sqrt(2.0 * freedom) + 5);
    }

    @Test
    void shufflesArePermutationsOfEverySize() {
        Random random = new Random(1);
        for (int size = 0; size < 600; size++) {
            for (RowOrder order : List.of(
                    shuffled(size, random.nextLong(), size),
                    new Shuffle(random.nextLong(), 0, 1 + random.nextInt(40), 1 + random.nextInt(5)).order(size))) {
                long[] rows = rows(order, 0, size);
                assertThat(rows)
                        .isEqualTo(LongStream.range(0, size).map(order::at).toArray());
                Arrays.sort(rows);
                assertThat(rows).isEqualTo(LongStream.range(0, size).toArray());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void everyWholePermutationIsEquallyLikely(int size) {
        Map<String, Long> overSeeds = new HashMap<>();
        Map<String, Long> overEpochs = new HashMap<>();
        for (int i = 0; i < 30_000; i++) {
            overSeeds.merge(Arrays.toString(rows(shuffled(size, i, 0), 0, size)), 1L, Long::sum);
            overEpochs.merge(Arrays.toString(rows(shuffled(size, 0, i), 0, size)), 1L, Long::sum);
        }
        for (Map<String, Long> seen : List.of(overSeeds, overEpochs)) {
            assertThat(seen).hasSize(IntStream.rangeClosed(1, size).reduce(1, Math::multiplyExact));
            assertUniform(seen.values().stream().mapToLong(Long::longValue).toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 9, 16, 17, 33, 100, 4097, 70_000})
    void rowsAndTheGapsBetweenNeighboursAreUniform(int size) {
        long[] firsts = new long[size];
        long[] lasts = new long[size];
        long[] gaps = new long[size - 1];
        for (int epoch = 0; epoch < 200_000; epoch++) {
            RowOrder order = shuffled(size, 3, epoch);
            firsts[(int) order.at(0)]++;
            lasts[(int) order.at(size - 1)]++;
            gaps[Math.floorMod(order.at(1) - order.at(0), size) - 1]++;
        }
        assertUniform(firsts);
        assertUniform(lasts);
        assertUniform(gaps);
    }

    @ParameterizedTest
    @ValueSource(longs = {(1L << 31) + 1, 5_000_000_000L, 1L << 40, Long.MAX_VALUE})
    void billionsOfRowsAreShuffledAndResumedAtOnce(long size) {
        Plan plan = new EvenPlan(shuffled(size, 1, 2), new Deal(50_000, 1, 2, false), size - 100_000);
        assertThat(plan.count()).isEqualTo(1);
        long[] rows = rows(plan.next().rows(), 0, 50_000);
        assertThat(Arrays.stream(rows)
                        .filter(row -> row >= 0 && row < size)
                        .distinct()
                        .count())
                .isEqualTo(50_000);
        long[] tenths = new long[10];
        Arrays.stream(rows).forEach(row -> tenths[(int) (row / (size / 10 + 1))]++);
        assertUniform(tenths);
    }

    /** Saved checkpoints depend on these numbers. */
    @Test
    void largeShufflesArePinned() {
        assertThat(rows(shuffled(1_000_000, 42, 0), 0, 3)).containsExactly(466510L, 697047L, 9798L);
        assertThat(rows(shuffled(5_000_000_000L, -7, 12), 4_000_000_000L, 3))
                .containsExactly(3703281533L, 3283456886L, 3154661491L);
        assertThat(rows(new Shuffle(42, 1, 1024, 64).order(5_000_000_000L), 3_000_000_000L, 3))
                .containsExactly(392776632L, 4596778191L, 423988487L);
    }

    @Test
    void spansFindEveryRowAmongEmptyAndUnevenOnes() {
        Random random = new Random(2);
        for (int trial = 0; trial < 300; trial++) {
            long[] lengths = LongStream.generate(() -> random.nextInt(1 << random.nextInt(10)))
                    .limit(random.nextInt(20))
                    .toArray();
            Spans spans = new Spans(lengths);
            int[] expected = IntStream.range(0, lengths.length)
                    .flatMap(span -> IntStream.generate(() -> span).limit(lengths[span]))
                    .toArray();
            assertThat(LongStream.range(0, spans.total()).mapToInt(spans::find).toArray())
                    .isEqualTo(expected);
        }
    }
}
