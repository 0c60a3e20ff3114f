package dev.sheaf.tests.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Dataset;
import dev.sheaf.annotations.Ragged;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Epochs long enough to be gathered ahead with no option, and the buffers that pass from one epoch to the next. */
class LongEpochTest {
    private static Dataset<Item, LongEpochTest_ItemBatch> data;

    record Item(long id, @Ragged long[] copies) {}

    @BeforeAll
    static void write(@TempDir Path folder) {
        Path file = folder.resolve("items.arrow");
        LongEpochTest_ItemArrow.write(
                file,
                LongStream.range(0, 10_000)
                        .mapToObj(id -> new Item(id, copies(id)))
                        .toList());
        data = LongEpochTest_ItemArrow.open(file);
    }

    @AfterAll
    static void close() {
        data.close();
    }

    private static long[] copies(long id) {
        return LongStream.generate(() -> id).limit(id % 100).toArray();
    }

    private static List<Long> checkedIds(LongEpochTest_ItemBatch batch) {
        List<Item> items = batch.toList();
        assertThat(items).allMatch(item -> Arrays.equals(item.copies, copies(item.id)));
        return items.stream().map(Item::id).toList();
    }

    @Test
    void theDefaultServesWhatOneThreadDoesAlsoWhenInterrupted() {
        var batches = data.batches(100).shuffle(3, 0);
        try (var alone = batches.prefetch(0).iterator();
                var ahead = batches.iterator()) {
            Thread.currentThread().interrupt();
            while (alone.hasNext()) {
                assertThat(checkedIds(ahead.next())).isEqualTo(checkedIds(alone.next()));
                assertThat(ahead.checkpoint()).isEqualTo(alone.checkpoint());
            }
            assertThat(Thread.interrupted()).isTrue();
            assertThat(ahead.hasNext()).isFalse();
        }
    }

    @Test
    void aTransformStaysOnTheCallersThreadUnlessPrefetchIsCalled() {
        assertThat(data.batches(100).shuffle(3, 0).map(batch -> Thread.currentThread()))
                .containsOnly(Thread.currentThread());
    }

    @Test
    void anEpochsLastBatchOutlivesLaterEpochs() {
        IdentityHashMap<LongEpochTest_ItemBatch, List<Long>> lastBatches = new IdentityHashMap<>();
        for (int epoch = 0; epoch < 8; epoch++) {
            List<LongEpochTest_ItemBatch> served = new ArrayList<>();
            List<Long> ids = List.of();
            for (var batch : data.batches(999).shuffle(3, epoch).reuseBuffers().prefetch(epoch % 4)) {
                served.add(batch);
                ids = checkedIds(batch);
            }
            lastBatches.put(served.get(served.size() - 1), ids);
            assertThatThrownBy(served.get(served.size() - 2)::id).isInstanceOf(IllegalStateException.class);
        }
        lastBatches.forEach((batch, ids) -> assertThat(checkedIds(batch)).isEqualTo(ids));
    }
}
