package dev.sheaf.samples.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.WriteOptions;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A ratio means something only if the peer does the same work. */
class PeersTest {
    @Test
    void eachPeerWritesAndReadsTheRowsThatSheafDoes(@TempDir Path folder) throws IOException {
        for (Workload<?> workload : Workload.ALL) {
            check(workload, folder);
        }
    }

    @SuppressWarnings("unchecked") // The peer gives the workload's rows.
    private static <R> void check(Workload<R> workload, Path folder) throws IOException {
        List<R> rows = workload.rows(1100);
        Object expected = workload.codec().stack(rows);
        for (var peer : List.of(workload.documented(), workload.tuned())) {
            Path file = Files.createTempFile(folder, workload.name(), ".arrow");
            try (BufferAllocator allocator = new RootAllocator()) {
                ArrowPeer.write(
                        workload.codec().schema(),
                        rows,
                        peer,
                        allocator,
                        FileChannel.open(file, StandardOpenOption.WRITE));
                try (var data = workload.codec().open(file)) {
                    assertThat(data.batch(0, data.size())).isEqualTo(expected);
                }
                workload.codec().write(file, rows, WriteOptions.defaults().overwrite());
                List<R> read = new ArrayList<>();
                ArrowPeer.read(file, peer, allocator, row -> read.add((R) row));
                assertThat(workload.codec().stack(read)).isEqualTo(expected);
            }
        }
    }
}
