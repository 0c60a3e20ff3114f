package dev.sheaf.tests.loading;

import dev.sheaf.BatchIterator;
import dev.sheaf.Batches;
import dev.sheaf.Checkpoint;
import dev.sheaf.Dataset;
import dev.sheaf.WriteOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Files of {@link Item}s, and their ids as plain lists. */
final class Items {
    private Items() {}

    static List<Long> range(long from, long to) {
        return LongStream.range(from, to).boxed().toList();
    }

    static Path write(Path path, long from, long to, WriteOptions options) {
        ItemArrow.write(path, range(from, to).stream().map(Item::of).toList(), options);
        return path;
    }

    /** Ids from 0, in record batches of 37 rows. */
    static Dataset<Item, ItemBatch> open(Path folder, int rows) {
        return ItemArrow.open(write(
                folder.resolve(rows + ".arrow"),
                0,
                rows,
                WriteOptions.defaults().rowsPerBatch(37)));
    }

    static List<Long> ids(ItemBatch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(row -> batch.get(row).checkedId())
                .toList();
    }

    static List<Long> ids(Dataset<Item, ItemBatch> data) {
        return data.stream().map(Item::checkedId).toList();
    }

    static List<List<Long>> batches(Iterable<ItemBatch> batches) {
        List<List<Long>> all = new ArrayList<>();
        batches.forEach(batch -> all.add(ids(batch)));
        return all;
    }

    static List<Long> served(Iterable<ItemBatch> batches) {
        return flat(batches(batches));
    }

    static List<Long> flat(List<List<Long>> lists) {
        return lists.stream().flatMap(List::stream).toList();
    }

    /** Every rank's batches: step by step, and rank by rank within a step. The ranks must have as many. */
    static List<List<Long>> overRanks(Batches<ItemBatch> batches, int worldSize) {
        List<List<List<Long>>> ranks = IntStream.range(0, worldSize)
                .mapToObj(rank -> batches(batches.shard(rank, worldSize)))
                .toList();
        long steps = batches.shard(0, worldSize).size();
        if (ranks.stream().anyMatch(rank -> rank.size() != steps)) {
            throw new AssertionError("expected " + steps + " batches on each rank: " + ranks);
        }
        return IntStream.range(0, (int) steps)
                .boxed()
                .flatMap(step -> ranks.stream().map(rank -> rank.get(step)))
                .toList();
    }

    /** The checkpoint after some steps, by way of its text. */
    static Checkpoint after(Batches<ItemBatch> batches, long steps) {
        try (BatchIterator<ItemBatch> iterator = batches.iterator()) {
            for (int i = 0; i < steps; i++) {
                iterator.next();
            }
            return Checkpoint.parse(iterator.checkpoint() + "\n");
        }
    }
}
