package dev.sheaf.tests.loading;

import static dev.sheaf.tests.loading.Items.served;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batches;
import dev.sheaf.Dataset;
import dev.sheaf.WriteOptions;
import dev.sheaf.spi.Compression;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShuffleTest {
    @TempDir
    Path folder;

    /** Saved checkpoints and published splits depend on these numbers. */
    @Test
    void ordersArePinned() {
        try (Dataset<Item, ItemBatch> data = Items.open(folder, 10)) {
            Batches<ItemBatch> batches = data.batches(4);
            assertThat(List.of(
                            served(batches.shuffle(42, 0)),
                            served(batches.shuffle(42, 1)),
                            served(batches.shuffleBlocks(42, 0, 2, 2)),
                            served(batches.shuffle(42, 0).sample(new double[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})),
                            served(data.batches(2).shuffle(42, 0).groupByLength("tokens")),
                            Items.ids(data.split(0.3, 42).test())))
                    .map(List::toString)
                    .containsExactly(
                            "[7, 1, 4, 2, 5, 9, 3, 8, 6, 0]",
                            "[8, 4, 1, 6, 0, 7, 9, 2, 5, 3]",
                            "[3, 2, 4, 1, 9, 8, 0, 7, 6, 5]",
                            "[6, 9, 3, 7, 7, 4, 2, 5, 9, 6]",
                            "[8, 4, 2, 0, 9, 5, 3, 6, 1, 7]",
                            "[3, 7, 0]");
        }
    }

    @Test
    void everyFormatAndCutGivesTheSameShuffle() {
        WriteOptions plain = WriteOptions.defaults();
        List<List<Path>> copies = List.of(
                List.of(Items.write(folder.resolve("one.arrow"), 0, 700, plain)),
                List.of(Items.write(folder.resolve("rows.arrows"), 0, 700, plain.rowsPerBatch(1))),
                List.of(Items.write(
                        folder.resolve("lz4.feather"),
                        0,
                        700,
                        plain.compression(Compression.LZ4).rowsPerBatch(99))),
                List.of(Items.write(folder.resolve("zstd.arrow"), 0, 700, plain.compression(Compression.ZSTD))),
                List.of(Items.write(folder.resolve("one.parquet"), 0, 700, plain.rowsPerBatch(64))),
                List.of(Items.write(folder.resolve("shards"), 0, 700, plain.shardSize(10_000))),
                List.of(Items.write(folder.resolve("hub"), 0, 700, WriteOptions.huggingFace())),
                List.of(
                        Items.write(folder.resolve("a.parquet"), 0, 1, plain),
                        Items.write(folder.resolve("b.arrow"), 1, 1, plain),
                        Items.write(folder.resolve("c.arrows"), 1, 700, plain)));
        Set<List<Long>> shuffles = new HashSet<>();
        Set<List<Long>> blockShuffles = new HashSet<>();
        for (List<Path> paths : copies) {
            try (Dataset<Item, ItemBatch> data = ItemArrow.open(paths)) {
                assertThat(served(data.batches(50))).as("%s", paths).isEqualTo(Items.range(0, 700));
                shuffles.add(served(data.batches(50).shuffle(9, 4)));
                blockShuffles.add(served(data.batches(33).shuffleBlocks(9, 4, 16, 4)));
            }
        }
        assertThat(shuffles).hasSize(1).doesNotContain(Items.range(0, 700));
        assertThat(blockShuffles).hasSize(1).doesNotContain(Items.range(0, 700));
    }

    @Test
    void eachWindowOfABlockShuffleIsAFewLongRunsWellMixed() {
        try (Dataset<Item, ItemBatch> data = Items.open(folder, 3030)) {
            Set<Long> lastRows = new HashSet<>();
            for (int epoch = 0; epoch < 5; epoch++) {
                List<List<Long>> windows = Items.batches(data.batches(200).shuffleBlocks(1, epoch, 50, 4));
                for (List<Long> window : windows) {
                    Set<Long> rows = new HashSet<>(window);
                    assertThat(rows.stream().filter(row -> !rows.contains((row + 3029) % 3030)))
                            .hasSizeBetween(1, 4);
                    assertThat(IntStream.range(1, window.size()).filter(i -> window.get(i) == window.get(i - 1) + 1))
                            .hasSizeLessThan(10);
                }
                lastRows.add(Collections.min(windows.get(windows.size() - 1)));
            }
            assertThat(lastRows).as("the short block moves").hasSize(5);
        }
    }
}
