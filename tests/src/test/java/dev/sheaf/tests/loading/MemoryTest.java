package dev.sheaf.tests.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.sheaf.BatchIterator;
import dev.sheaf.Batches;
import dev.sheaf.ReadOptions;
import dev.sheaf.errors.StorageException;
import dev.sheaf.spi.Compression;
import dev.sheaf.tests.loading.LargeRun.Phase;
import dev.sheaf.tests.support.SmallHeap;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
    /** More than a dataset keeps on any heap. */
    private static final int SPILLING_ROWS = (40 << 20) / LargeRun.ROW_BYTES;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a.arrow, NONE", "a.arrow, ZSTD", "a.parquet, ZSTD"})
    void dataAboveTheHeapIsReadAndShuffled(String name, String compression) throws Exception {
        runAlone(name, 400_000_000, compression, Phase.WRITE, Phase.IN_ORDER, Phase.SHUFFLE);
    }

    @Test
    @Tag("large")
    void twentyGigabytesAreWrittenAndShuffledInASmallHeap() throws Exception {
        for (Phase phase : Phase.values()) {
            System.out.println(runAlone("a.arrow", 20_000_000_000L, "NONE", phase));
        }
    }

    private String runAlone(String name, long bytes, String compression, Phase... phases) throws Exception {
        long rows = bytes / LargeRun.ROW_BYTES;
        Path data = Files.createDirectories(folder.resolve("data"));
        String names = Arrays.stream(phases).map(Phase::name).collect(Collectors.joining(","));
        List<String> lines = SmallHeap.run(LargeRun.class, folder, data.resolve(name), rows, compression, names);
        assertThat(lines).hasSameSizeAs(phases).allMatch(line -> line.contains(": " + rows + " rows"));
        assertThat(data.toFile().list()).containsExactly(name);
        return String.join("\n", lines);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void scratchFilesHaveNoNameFewMappingsAndNoDescriptorAfterClose() throws IOException {
        Path file = LargeRun.write(folder.resolve("z.arrow"), SPILLING_ROWS, Compression.ZSTD);
        Path scratch = Files.createDirectory(folder.resolve("scratch")).toRealPath();
        LargeRun_EmbeddingBatch held;
        try (var data =
                LargeRun_EmbeddingArrow.open(file, ReadOptions.defaults().scratchFolder(scratch))) {
            for (long row = 0; row < data.size(); row += 100) {
                Thread.currentThread().interrupt();
                assertThat(data.get(row).id()).isEqualTo(row);
                assertThat(Thread.interrupted()).isTrue();
            }
            held = data.batch(SPILLING_ROWS - 1, SPILLING_ROWS);
            assertThat(scratch).isEmptyDirectory();
            assertThat(descriptorsIn(scratch)).isEqualTo(1);
            assertThat(Files.readAllLines(Path.of("/proc/self/maps")))
                    .filteredOn(line -> line.contains(scratch.toString()))
                    .hasSizeBetween(1, 3);
        }
        assertThat(descriptorsIn(folder.toRealPath())).isZero();
        assertThat(held.get(0).vector())
                .isEqualTo(LargeRun.Embedding.of(SPILLING_ROWS - 1).vector());
    }

    private static int descriptorsIn(Path place) throws IOException {
        int count = 0;
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            for (Path descriptor : descriptors.toList()) {
                try {
                    count += Files.readSymbolicLink(descriptor).startsWith(place) ? 1 : 0;
                } catch (NoSuchFileException closedSince) {
                    // Another thread's, so not one of those counted here.
                }
            }
        }
        return count;
    }

    @Test
    void aScratchFolderThatFailsIsAClearErrorThatCanBeMended() throws IOException {
        Path file = LargeRun.write(folder.resolve("z.arrow"), SPILLING_ROWS, Compression.ZSTD);
        Path scratch = folder.resolve("later");
        try (var data =
                LargeRun_EmbeddingArrow.open(file, ReadOptions.defaults().scratchFolder(scratch))) {
            Batches<Integer> sizes =
                    data.batches(SPILLING_ROWS / 4 + 1).shuffle(1, 0).map(batch -> batch.size());
            assertThatThrownBy(() -> sizes.prefetch(1).iterator().next())
                    .isInstanceOf(StorageException.class)
                    .hasMessageContainingAll("later", "ReadOptions.scratchFolder");
            Files.createDirectory(scratch);
            assertThat(sizes).hasSize(4);
        }
    }

    @Test
    void reusedBuffersAllocateNothingPerRow() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (var data = Items.open(folder, 30_000);
                BatchIterator<ItemBatch> iterator =
                        data.batches(5000).shuffle(1, 0).reuseBuffers().iterator()) {
            long least = Long.MAX_VALUE;
            while (iterator.hasNext()) {
                long before = threads.getCurrentThreadAllocatedBytes();
                assertThat(iterator.next()).isNotNull();
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).as("bytes for a batch of 5,000 rows").isLessThan(5000);
        }
    }
}
