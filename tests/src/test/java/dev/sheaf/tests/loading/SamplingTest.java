package dev.sheaf.tests.loading;

import static dev.sheaf.tests.loading.Items.after;
import static dev.sheaf.tests.loading.Items.batches;
import static dev.sheaf.tests.loading.Items.flat;
import static dev.sheaf.tests.loading.Items.overRanks;
import static dev.sheaf.tests.loading.Items.range;
import static dev.sheaf.tests.loading.Items.served;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batches;
import dev.sheaf.Checkpoint;
import dev.sheaf.Dataset;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadValueException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Batches grouped by length, and rows drawn by weight. */
class SamplingTest {
    private static Dataset<Item, ItemBatch> all;

    @ArrowRecord
    record Clip(Part part) {}

    record Part(@Tensor(shape = {Tensor.ANY, Tensor.ANY}) float[][] frames, Optional<String> speaker) {}

    @BeforeAll
    static void open(@TempDir Path folder) {
        all = Items.open(folder, 3000);
    }

    @AfterAll
    static void close() {
        all.close();
    }

    private static int length(long id) {
        return Item.of(id).tokens().length;
    }

    private static int padded(List<Long> batch) {
        return batch.size()
                * batch.stream().mapToInt(SamplingTest::length).max().orElse(0);
    }

    @Test
    void groupingServesEveryRowOnceOnEveryRankAndResumes() {
        Random random = new Random(1);
        for (int trial = 0; trial < 120; trial++) {
            int rows = random.nextInt(trial % 4 == 0 ? 1500 : 60);
            int size = 1 + random.nextInt(6);
            int world = 1 + random.nextInt(3);
            int budget = random.nextBoolean() ? 0 : Item.LONGEST + random.nextInt(100);
            Batches<ItemBatch> plain = all.slice(0, rows).batches(size);
            plain = random.nextBoolean() ? plain.shuffle(trial, 1) : plain;
            Batches<ItemBatch> grouped =
                    budget == 0 ? plain.groupByLength("tokens") : plain.groupByLength("tokens", budget);

            List<List<Long>> dealt = overRanks(grouped, world);
            assertThat(flat(dealt).stream().sorted()).isEqualTo(range(0, rows));
            assertThat(dealt).allMatch(batch -> batch.size() <= size && (budget == 0 || padded(batch) <= budget));
            assertThat(dealt.stream().filter(List::isEmpty))
                    .hasSizeLessThanOrEqualTo(rows % world == 0 ? 0 : world - 1);

            int kept = rows - rows % (budget == 0 ? size * world : world);
            List<List<Long>> whole = overRanks(grouped.dropLast(), world);
            assertThat(whole).allMatch(batch -> budget == 0 ? batch.size() == size : !batch.isEmpty());
            assertThat(flat(whole).stream().sorted())
                    .isEqualTo(served(plain).stream().limit(kept).sorted().toList());

            int steps = random.nextInt(dealt.size() / world + 1);
            Checkpoint place = after(grouped.shard(0, world), steps);
            assertThat(place.rowsDone())
                    .isEqualTo(flat(dealt.subList(0, steps * world)).size());
            assertThat(overRanks(grouped.startAt(place), world)).isEqualTo(dealt.subList(steps * world, dealt.size()));
        }
    }

    @Test
    void groupingSavesNearlyAllPaddingAndStillMixes() {
        int tokens = range(0, 3000).stream().mapToInt(SamplingTest::length).sum();
        Batches<ItemBatch> shuffled = all.batches(16).shuffle(1, 0);
        assertThat(batches(shuffled).stream().mapToInt(SamplingTest::padded).sum())
                .isGreaterThan(tokens * 17 / 10);
        for (Batches<ItemBatch> grouped : List.of(
                shuffled.groupByLength("tokens"),
                all.batches(Integer.MAX_VALUE).shuffle(1, 0).groupByLength("tokens", 400))) {
            List<Integer> sizes =
                    batches(grouped).stream().map(SamplingTest::padded).toList();
            assertThat(sizes.stream().mapToInt(Integer::intValue).sum()).isLessThan(tokens * 103 / 100);
            List<Integer> lengths =
                    batches(grouped).stream().map(batch -> length(batch.get(0))).toList();
            assertThat(IntStream.range(1, lengths.size()).filter(i -> lengths.get(i) < lengths.get(i - 1)))
                    .hasSizeGreaterThan(lengths.size() / 3);
            assertThat(served(grouped.shuffle(1, 1))).isNotEqualTo(served(grouped));
        }
    }

    @Test
    void aRowAboveTheBudgetIsNamed() {
        long row = range(0, 3000).stream()
                .filter(id -> length(id) == Item.LONGEST)
                .findFirst()
                .orElseThrow();
        assertThatThrownBy(() -> served(all.batches(8).groupByLength("tokens", Item.LONGEST - 1)))
                .isInstanceOf(BadValueException.class)
                .hasMessageContainingAll("3000.arrow", "'tokens'", "row " + row + ":", "budget of 39", "found 40");
    }

    @Test
    void columnsAreFoundInNestedRecords(@TempDir Path folder) {
        Path file = folder.resolve("clips.arrow");
        SamplingTest_ClipArrow.write(
                file,
                IntStream.of(5, 1, 4, 2, 6, 3)
                        .mapToObj(n -> new Clip(
                                new Part(new float[2][n], Optional.of("a").filter(name -> n != 1))))
                        .toList());
        try (var clips = SamplingTest_ClipArrow.open(file)) {
            assertThat(clips.batches(1)
                            .groupByLength("part.frames")
                            .map(batch -> batch.get(0).part().frames()[0].length))
                    .containsExactly(1, 2, 3, 4, 5, 6);
            assertThat(clips.batches(1).balanceBy("part.speaker", 1000).shuffle(1, 1))
                    .filteredOn(batch -> batch.get(0).part().speaker().isEmpty())
                    .hasSizeBetween(430, 570);
        }
    }

    @Test
    void anUnfitColumnIsRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> all.batches(1).groupByLength("token"))
                .withMessageContainingAll("'token'", "'tokens'");
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).groupByLength("grid"));
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).groupByLength("tokens", 0));
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).balanceBy("tokens"));
    }

    @Test
    void rowsAreDrawnInProportionToTheirWeights() {
        for (double scale : new double[] {1, Double.MIN_VALUE, Double.MAX_VALUE / 7}) {
            double[] weights = {0, scale, 0, 3 * scale, 6 * scale, 0};
            Batches<ItemBatch> batches =
                    all.slice(0, 6).batches(500).sample(weights, 10_000).shuffle(1, 0);
            Arrays.fill(weights, 1);
            List<Long> drawn = served(batches);
            assertThat(drawn).hasSize(10_000).containsOnly(1L, 3L, 4L);
            assertThat(Collections.frequency(drawn, 1L)).isBetween(880, 1120);
            assertThat(Collections.frequency(drawn, 3L)).isBetween(2800, 3200);
            assertThat(flat(overRanks(batches.startAt(after(batches, 3)), 3))).isEqualTo(drawn.subList(1500, 10_000));
            assertThat(served(batches.shuffle(1, 1))).isNotEqualTo(drawn);
        }
    }

    @Test
    void balancedClassesAreEquallyLikely() {
        Dataset<Item, ItemBatch> train = all.split(0.2, 1).train();
        List<Long> drawn = served(train.batches(100).balanceBy("kind", 6000).shuffle(1, 0));
        assertThat(new HashSet<>(Items.ids(train)).containsAll(drawn)).isTrue();
        assertThat(drawn.stream()
                        .collect(Collectors.groupingBy(id -> Item.of(id).kind(), Collectors.counting()))
                        .values())
                .hasSize(3)
                .allMatch(count -> count > 1850 && count < 2150);
        assertThat(all.slice(0, 0).batches(5).balanceBy("kind").shuffle(1, 0)).isEmpty();
    }

    @Test
    void badWeightsAndAMissingSeedAreRefused() {
        Batches<ItemBatch> batches = all.slice(0, 2).batches(1);
        for (double[] weights : new double[][] {{1}, {0, 0}, {1, -1}, {1, Double.NaN}, {1, Double.POSITIVE_INFINITY}}) {
            assertThatIllegalArgumentException().isThrownBy(() -> batches.sample(weights));
        }
        assertThatIllegalStateException()
                .isThrownBy(batches.balanceBy("kind")::iterator)
                .withMessageContaining("shuffle(seed, epoch)");
        assertThatIllegalStateException().isThrownBy(batches.balanceBy("kind").shuffleBlocks(1, 1)::iterator);
    }
}
