package dev.sheaf.tests.loading;

import static dev.sheaf.tests.loading.Items.after;
import static dev.sheaf.tests.loading.Items.batches;
import static dev.sheaf.tests.loading.Items.flat;
import static dev.sheaf.tests.loading.Items.overRanks;
import static dev.sheaf.tests.loading.Items.range;
import static dev.sheaf.tests.loading.Items.served;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sheaf.Batches;
import dev.sheaf.Checkpoint;
import dev.sheaf.Dataset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardAndResumeTest {
    private static Dataset<Item, ItemBatch> all;

    @BeforeAll
    static void open(@TempDir Path folder) {
        all = Items.open(folder, 4097);
    }

    @AfterAll
    static void close() {
        all.close();
    }

    private static UnaryOperator<Batches<ItemBatch>> anyOrder(Random random) {
        long seed = random.nextLong();
        return switch (random.nextInt(3)) {
            case 0 -> batches -> batches;
            case 1 -> batches -> batches.shuffle(seed, 3);
            default -> batches -> batches.shuffleBlocks(seed, 3, 5, 3);
        };
    }

    @Test
    void ranksServeEveryRowOnceInEvenSteps() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            int rows = random.nextInt(120);
            int size = 1 + random.nextInt(9);
            int world = 1 + random.nextInt(6);
            Batches<ItemBatch> batches =
                    anyOrder(random).apply(all.slice(0, rows).batches(size));
            List<Long> order = served(batches);
            assertThat(order).containsExactlyInAnyOrderElementsOf(range(0, rows));

            List<List<Long>> dealt = overRanks(batches, world);
            assertThat(flat(dealt)).isEqualTo(order);
            assertThat(dealt).hasSize((rows + size * world - 1) / (size * world) * world);
            for (int first = 0; first < dealt.size(); first += world) {
                var sizes = dealt.subList(first, first + world).stream()
                        .mapToInt(List::size)
                        .summaryStatistics();
                assertThat(sizes.getMax()).isLessThanOrEqualTo(Math.min(size, sizes.getMin() + 1));
                assertThat(sizes.getMin()).isGreaterThanOrEqualTo(rows >= dealt.size() ? 1 : 0);
            }

            List<List<Long>> whole = overRanks(batches.dropLast(), world);
            assertThat(whole).allMatch(batch -> batch.size() == size);
            assertThat(flat(whole)).isEqualTo(order.subList(0, rows - rows % (size * world)));
        }
    }

    @Test
    void theLastStepIsLeftARowForEachRank() {
        assertThat(overRanks(all.batches(1024), 4).stream().map(List::size))
                .containsExactly(1024, 1023, 1023, 1023, 1, 1, 1, 1);
    }

    @Test
    void resumingWithTheSameSettingsGivesTheSameBatches() {
        Random random = new Random(2);
        for (int trial = 0; trial < 300; trial++) {
            int world = 1 + random.nextInt(4);
            Batches<ItemBatch> batches = anyOrder(random)
                    .apply(all.slice(0, random.nextInt(100)).batches(1 + random.nextInt(7)))
                    .shard(random.nextInt(world), world);
            batches = random.nextBoolean() ? batches.dropLast() : batches;
            List<List<Long>> unbroken = batches(batches);
            int steps = random.nextInt(unbroken.size() + 1);
            assertThat(batches(batches.startAt(after(batches, steps))))
                    .isEqualTo(unbroken.subList(steps, unbroken.size()));
        }
    }

    @Test
    void resumingAgainAndAgainWithOtherSizesKeepsTheGlobalOrder() {
        Random random = new Random(3);
        for (int trial = 0; trial < 150; trial++) {
            Dataset<Item, ItemBatch> data = all.slice(0, random.nextInt(150));
            UnaryOperator<Batches<ItemBatch>> order = anyOrder(random);
            List<Long> unbroken = served(order.apply(data.batches(10)));
            Checkpoint place = after(order.apply(data.batches(10)), 0);
            for (int leg = 0; leg < 4; leg++) {
                int world = 1 + random.nextInt(4);
                Batches<ItemBatch> rest =
                        order.apply(data.batches(1 + random.nextInt(9))).startAt(place);
                List<List<Long>> dealt = overRanks(rest, world);
                assertThat(flat(dealt)).isEqualTo(unbroken.subList((int) place.rowsDone(), unbroken.size()));

                int steps = random.nextInt(dealt.size() / world + 1);
                Checkpoint next = after(rest.shard(0, world), steps);
                assertThat(after(rest.shard(world - 1, world).prefetch(3), steps))
                        .isEqualTo(next);
                assertThat(next.rowsDone() - place.rowsDone())
                        .isEqualTo(flat(dealt.subList(0, steps * world)).size());
                place = next;
            }
        }
    }

    @Test
    void aCheckpointAtTheEndLeavesNothing() {
        Batches<ItemBatch> batches = all.batches(1000).shuffle(1, 2);
        Checkpoint end = after(batches, 5);
        assertThat(end).hasToString("Checkpoint[seed=1, epoch=2, size=4097, rowsDone=4097, order=shuffle]");
        assertThat(batches.startAt(end).prefetch(2)).isEmpty();
        assertThat(after(batches.startAt(end), 0)).isEqualTo(end);
    }

    @Test
    void batchesWithNoShuffleTakeTheCheckpoints() {
        for (Batches<ItemBatch> first :
                List.of(all.batches(500).shuffle(-5, 7), all.batches(500).shuffleBlocks(-5, 7, 10, 4))) {
            Batches<ItemBatch> resumed = all.batches(500).startAt(after(first, 2));
            assertThat(served(resumed)).isEqualTo(served(first).subList(1000, 4097));
            assertThat(after(resumed, 1)).isEqualTo(after(first, 3));
        }
    }

    @Test
    void aCheckpointOfAnotherOrderIsRefused() {
        Batches<ItemBatch> plain = all.batches(8);
        List<Batches<ItemBatch>> orders = List.of(
                plain.shuffle(0, 0),
                plain.shuffle(1, 0),
                plain.shuffle(0, 1),
                plain.shuffleBlocks(0, 0),
                plain.shuffleBlocks(0, 0, 1024, 2),
                plain.shuffle(0, 0).balanceBy("kind"),
                plain.shuffle(0, 0).balanceBy("maybe"),
                plain.shuffle(0, 0).groupByLength("tokens"),
                plain.shuffle(0, 0).groupByLength("name"),
                plain.shuffle(0, 0).groupByLength("tokens", 100),
                plain.shuffle(0, 0).groupByLength("tokens").shard(0, 2));
        for (Batches<ItemBatch> resumed : orders) {
            for (Batches<ItemBatch> taken :
                    Stream.concat(orders.stream(), Stream.of(plain)).toList()) {
                if (!taken.equals(resumed)) {
                    assertThatIllegalArgumentException()
                            .isThrownBy(() -> resumed.startAt(after(taken, 1)).iterator())
                            .withMessageContaining("cannot resume");
                }
            }
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> all.slice(0, 4096).batches(8).startAt(after(plain, 1)))
                .withMessageContainingAll("4096", "4097");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.startAt(new Checkpoint(0, 0, 4097, 4098, "sequential"))
                        .iterator());
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        plain.startAt(new Checkpoint(0, 0, 4097, 8, "spiral")).iterator());
    }

    @Test
    void aCheckpointsTextIsRefusedWhereverItIsCut() {
        String text = after(all.batches(8).shuffleBlocks(-1, 2), 3).toString();
        assertThat(text).isEqualTo("Checkpoint[seed=-1, epoch=2, size=4097, rowsDone=24, order=blocks:1024x64]");
        for (int length = 0; length < text.length(); length++) {
            String cut = text.substring(0, length);
            assertThatIllegalArgumentException().isThrownBy(() -> Checkpoint.parse(cut));
        }
    }

    @Test
    void theOrderOfTheOptionsDoesNotMatter() {
        Dataset<Item, ItemBatch> data = all.slice(0, 200);
        Checkpoint place = after(
                data.batches(6)
                        .shuffle(4, 1)
                        .balanceBy("kind")
                        .groupByLength("tokens")
                        .shard(1, 3)
                        .dropLast(),
                2);
        List<UnaryOperator<Batches<ItemBatch>>> options = new ArrayList<>(List.of(
                batches -> batches.shuffle(4, 1),
                batches -> batches.balanceBy("kind"),
                batches -> batches.groupByLength("tokens"),
                batches -> batches.shard(1, 3),
                batches -> batches.startAt(place),
                batches -> batches.prefetch(2),
                batches -> batches.map(batch -> batch),
                Batches::dropLast,
                Batches::reuseBuffers));
        Random random = new Random(4);
        Set<List<List<Long>>> results = new HashSet<>();
        for (int trial = 0; trial < 30; trial++) {
            Collections.shuffle(options, random);
            Batches<ItemBatch> batches = data.batches(6);
            for (UnaryOperator<Batches<ItemBatch>> option : options) {
                batches = option.apply(batches);
            }
            results.add(batches(batches));
        }
        assertThat(results).hasSize(1).allMatch(batches -> batches.size() == 9);
    }

    @Test
    void senselessSettingsAreRefusedAtOnce() {
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(0));
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).shard(2, 2));
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).shard(-1, 2));
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).shard(0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).prefetch(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> all.batches(1).shuffleBlocks(0, 0, 0, 1));
    }

    @Test
    void hugeSettingsCostOnlyTheRowsThatExist() {
        int most = Integer.MAX_VALUE;
        assertThat(served(all.batches(most)
                        .shuffleBlocks(1, 1, most, most)
                        .prefetch(most)
                        .reuseBuffers()))
                .hasSize(4097);
        assertThat(batches(all.batches(most).shard(5, most))).containsExactly(List.of(5L));
    }
}
