package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.io.MappedInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchingTest {
    @TempDir
    Path folder;

    @ArrowRecord
    record Blob(byte[] bytes) {}

    record Plain(
            long id,
            @Tensor(shape = {2, 2}) float[][] image,
            @Ragged int[] tokens,
            String text) {}

    private static List<Integer> batchRows(Path path) {
        return Formats.open(MappedInput.open(path)).parts().stream()
                .map(part -> IntStream.of(part.chunkRows()).sum())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aFileHasTheBytesThatAChannelGetsWhereverItsBatchesEnd(int seed) throws IOException {
        Random random = new Random(seed);
        List<Blob> rows = new ArrayList<>();
        for (int row = 0; row < 2 * seed; row++) {
            byte[] bytes = new byte[Math.max(0, (random.nextInt(6) << 20) + random.nextInt(-300, 300))];
            random.nextBytes(bytes);
            rows.add(new Blob(bytes));
        }
        Path path = folder.resolve("a.arrows");
        WriteOptions options = WriteOptions.defaults().rowsPerBatch(1);
        BatchingTest_BlobArrow.write(path, rows, options);

        var expected = new ByteArrayOutputStream();
        try (var writer = BatchingTest_BlobArrow.writer(Channels.newChannel(expected), options)) {
            rows.forEach(writer::write);
            writer.commit();
        }
        assertThat(Arrays.mismatch(Files.readAllBytes(path), expected.toByteArray()))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 700, 5000})
    void anyMixOfRowsAndReusedBatchesKeepsItsOrder(int rowsPerBatch) {
        Random random = new Random(rowsPerBatch);
        Path path = folder.resolve("a.arrow");
        WriteOptions options = rowsPerBatch == 0
                ? WriteOptions.defaults()
                : WriteOptions.defaults().rowsPerBatch(rowsPerBatch);
        var stacker = SampleArrow.stacker(25_000);
        int total = 0;
        try (var writer = SampleArrow.writer(path, options)) {
            for (int step = 0; step < 16; step++) {
                int count = random.nextInt(step % 4 == 0 ? 25_000 : 2000);
                List<Sample> rows = Sample.rows(total, total + count);
                total += count;
                if (random.nextBoolean()) {
                    rows.forEach(writer::write);
                } else {
                    rows.forEach(stacker::add);
                    writer.writeBatch(stacker.batch());
                    stacker.clear();
                }
            }
            writer.commit();
            assertThat(writer.rows()).isEqualTo(total);
        }
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, total));
        if (rowsPerBatch > 0) {
            assertThat(batchRows(path).subList(0, total / rowsPerBatch)).containsOnly(rowsPerBatch);
        }
    }

    @Test
    void rowsThatSuddenlyGrowEndTheirBatch() {
        List<Blob> rows = new ArrayList<>(Collections.nCopies(1000, new Blob(new byte[1])));
        rows.addAll(Collections.nCopies(5, new Blob(new byte[3 << 20])));
        BatchingTest_BlobArrow.write(folder.resolve("rows.arrow"), rows);
        try (var writer = BatchingTest_BlobArrow.writer(folder.resolve("batch.arrow"))) {
            writer.writeBatch(BatchingTest_BlobArrow.stack(rows));
            writer.commit();
        }
        assertThat(batchRows(folder.resolve("rows.arrow"))).containsExactly(1002, 1, 1, 1);
        assertThat(batchRows(folder.resolve("batch.arrow"))).containsExactly(1002, 2, 1);
    }

    @Test
    void rowsAreWrittenWithNoAllocationOfTheirOwn() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Sample row = Sample.row(3);
        Plain plain = new Plain(row.id(), row.image(), row.tokens(), row.text());
        try (var writer = BatchingTest_PlainArrow.writer(folder.resolve("a.arrow"))) {
            long before = 0;
            for (int i = 0; i < 400_000; i++) {
                before = i == 200_000 ? threads.getCurrentThreadAllocatedBytes() : before;
                writer.write(plain);
            }
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(200_000);
            writer.abort();
        }
    }

    @Test
    void theThreadOfAForgottenWriterEndsByItself() throws InterruptedException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        var writer = BatchingTest_BlobArrow.writer(folder.resolve("a.arrow"));
        Blob row = new Blob(new byte[4 << 20]);
        writer.write(row);
        assertThat(writerThreadsBeyond(before)).isEmpty();
        writer.write(row);
        for (Thread thread : writerThreadsBeyond(before)) {
            assertThat(thread.isDaemon()).isTrue();
            thread.join(30_000);
            assertThat(thread.isAlive()).isFalse();
        }
        writer.write(row);
        writer.commit();
        assertThat(batchRows(folder.resolve("a.arrow"))).containsExactly(1, 1, 1);
    }

    private static List<Thread> writerThreadsBeyond(Set<Thread> known) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("sheaf-writer") && !known.contains(thread))
                .toList();
    }

    @Test
    void manyWritersShareTheirDirectMemory() {
        BufferPoolMXBean direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals("direct"))
                .findAny()
                .orElseThrow();
        Blob row = new Blob(new byte[1 << 20]);
        long before = direct.getTotalCapacity();
        for (int i = 0; i < 100; i++) {
            try (var writer = BatchingTest_BlobArrow.writer(folder.resolve("a.arrow"))) {
                writer.write(row);
                writer.abort();
            }
            assertThat(direct.getTotalCapacity() - before).isLessThan(20L << 20);
        }
    }
}
