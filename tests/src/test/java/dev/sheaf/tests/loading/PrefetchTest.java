package dev.sheaf.tests.loading;

import static dev.sheaf.tests.loading.Items.batches;
import static dev.sheaf.tests.loading.Items.ids;
import static dev.sheaf.tests.loading.Items.range;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.BatchIterator;
import dev.sheaf.Batches;
import dev.sheaf.Dataset;
import dev.sheaf.column.FloatTensor;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PrefetchTest {
    private static Dataset<Item, ItemBatch> data;

    @BeforeAll
    static void open(@TempDir Path folder) {
        data = Items.open(folder, 600);
    }

    @AfterAll
    static void close() {
        data.close();
    }

    @Test
    void everyDepthKeepsTheOrderWithAndWithoutReuse() {
        Random random = new Random(1);
        for (int trial = 0; trial < 120; trial++) {
            Batches<ItemBatch> plain = data.batches(1 + random.nextInt(60));
            plain = random.nextBoolean() ? plain.shuffle(trial, 0) : plain;
            Batches<ItemBatch> ahead = plain.prefetch(random.nextInt(6));
            ahead = random.nextBoolean() ? ahead.reuseBuffers() : ahead;
            if (trial % 4 == 0) {
                ahead = ahead.map(batch -> {
                    LockSupport.parkNanos(batch.id().get(0) % 5 * 20_000);
                    return batch;
                });
            }
            assertThat(batches(ahead)).isEqualTo(batches(plain));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4})
    void aReusedBatchIsDirectAndExpiresAtTheNextOne(int depth) {
        for (Batches<ItemBatch> order :
                List.of(data.batches(10), data.batches(10).shuffle(1, 1))) {
            BatchIterator<ItemBatch> iterator =
                    order.reuseBuffers().prefetch(depth).iterator();
            ItemBatch first = iterator.next();
            FloatTensor grid = first.grid();
            assertThat(grid.buffer().isDirect()).isTrue();
            assertThat(first.tokens().values().buffer().isDirect()).isTrue();
            assertThat(iterator.hasNext()).isTrue();
            List<Long> ids = ids(first);
            ItemBatch copy = first.copy();
            Item record = first.get(0);

            ItemBatch last = iterator.next();
            assertThatIllegalStateException().isThrownBy(first::id).withMessageContaining("reuseBuffers");
            assertThatIllegalStateException().isThrownBy(() -> first.get(0));
            assertThatIllegalStateException().isThrownBy(grid::toArray);
            while (iterator.hasNext()) {
                last = iterator.next();
            }
            assertThatThrownBy(iterator::next).isInstanceOf(NoSuchElementException.class);
            iterator.close();
            assertThat(ids(last)).hasSize(10);
            assertThat(ids(copy)).isEqualTo(ids).startsWith(record.checkedId());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void aFailureComesInItsTurnAndStays(int depth) {
        AssertionError failure = new AssertionError("no");
        try (BatchIterator<List<Long>> iterator = data.batches(10)
                .map(Items::ids)
                .map(ids -> {
                    if (ids.contains(25L)) {
                        throw failure;
                    }
                    return ids;
                })
                .prefetch(depth)
                .iterator()) {
            assertThat(iterator.next()).isEqualTo(range(0, 10));
            assertThat(iterator.next()).isEqualTo(range(10, 20));
            assertThatThrownBy(iterator::next).isSameAs(failure);
            assertThat(iterator.hasNext()).isTrue();
            assertThatThrownBy(iterator::next).isSameAs(failure);
            assertThat(iterator.checkpoint().rowsDone()).isEqualTo(20);
        }
    }

    @Test
    void workersEndByThemselvesAndASlowConsumerLosesNothing() throws InterruptedException {
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        AtomicInteger made = new AtomicInteger();
        BatchIterator<ItemBatch> iterator = data.batches(10)
                .reuseBuffers()
                .prefetch(3)
                .map(batch -> {
                    workers.add(Thread.currentThread());
                    made.incrementAndGet();
                    return batch;
                })
                .iterator();
        ItemBatch first = iterator.next();
        do {
            for (Thread worker : workers) {
                worker.join();
            }
        } while (workers.stream().anyMatch(Thread::isAlive));
        assertThat(made).hasValue(4);
        assertThat(ids(first)).isEqualTo(range(0, 10));
        assertThat(iterator.checkpoint().rowsDone()).isEqualTo(10);

        assertThat(Items.served(() -> iterator)).isEqualTo(range(10, 600));
        assertThat(workers).allMatch(Thread::isDaemon).doesNotContain(Thread.currentThread());
        for (Thread worker : workers) {
            worker.join();
        }
    }

    @Test
    void anInterruptedWaitLosesNoBatch() {
        Semaphore gate = new Semaphore(0);
        try (BatchIterator<ItemBatch> iterator = gated(gate).iterator()) {
            Thread.currentThread().interrupt();
            assertThatThrownBy(iterator::next).isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
            gate.release(1000);
            assertThat(Items.served(() -> iterator)).isEqualTo(range(0, 600));
        }
    }

    @Test
    void closingFromAnotherThreadEndsAWait() {
        Semaphore gate = new Semaphore(0);
        BatchIterator<ItemBatch> iterator = gated(gate).iterator();
        CompletableFuture<ItemBatch> waiting = CompletableFuture.supplyAsync(iterator::next);
        LockSupport.parkNanos(50_000_000);
        iterator.close();
        assertThatThrownBy(waiting::join).hasMessageContaining("closed");
        assertThat(iterator.hasNext()).isFalse();
        gate.release(1000);
    }

    private static Batches<ItemBatch> gated(Semaphore gate) {
        return data.batches(100).prefetch(2).map(batch -> {
            gate.acquireUninterruptibly();
            return batch;
        });
    }
}
