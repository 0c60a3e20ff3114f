package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.WriteOptions;
import dev.sheaf.errors.StorageException;
import dev.sheaf.spi.Layout;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class CrashTest {
    private static final int ROWS = 600;

    @TempDir
    Path folder;

    /** Replaces a target again and again, each time with the next rows. */
    static final class Rewriter {
        private Rewriter() {}

        public static void main(String[] arguments) {
            Path path = Path.of(arguments[0]);
            int rows = Integer.parseInt(arguments[1]);
            try {
                for (int round = 1; round < 10_000; round++) {
                    SampleArrow.write(
                            path, Sample.rows((long) round * rows, (round + 1L) * rows), options(path, round));
                    System.out.println("committed");
                }
            } catch (StorageException e) {
                System.out.println(e.getMessage());
            }
        }

        /** A folder changes its layout each time, so that features and shards that do not belong together show. */
        static WriteOptions options(Path path, int round) {
            WriteOptions options = WriteOptions.defaults().overwrite();
            return path.toString().endsWith(".arrow")
                    ? options
                    : options.shardSize(100_000).layout(round % 2 == 0 ? Layout.HUGGING_FACE : Layout.CANONICAL);
        }
    }

    private static Process start(String limit, Path path, int rows) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        "sh",
                        "-c",
                        limit + "exec \"$@\"",
                        "sh",
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Rewriter.class.getName(),
                        path.toString(),
                        Integer.toString(rows))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    @ParameterizedTest
    @CsvSource({"a.arrow,2", "set,4"})
    void aKilledWriterLeavesOneWholeVersion(String name, int kills) throws IOException, InterruptedException {
        Path path = folder.resolve(name);
        Random random = new Random(kills);
        for (int kill = 0; kill < kills; kill++) {
            Process process = start("", path, ROWS);
            try (BufferedReader out = process.inputReader()) {
                assertThat(out.readLine()).isEqualTo("committed");
                Thread.sleep(random.nextInt(150));
                process.destroyForcibly();
            } finally {
                process.destroyForcibly().waitFor();
            }
            List<Long> ids = Sample.idsAt(path);
            assertThat(ids.get(0) % ROWS).isZero();
            assertThat(ids).isEqualTo(Sample.ids(ids.get(0), ids.get(0) + ROWS));
        }
    }

    @ParameterizedTest
    @CsvSource({"a.arrow,12000", "set,100"})
    void aFullDiskLeavesTheOldVersionAndNoLitter(String name, int blocks) throws IOException, InterruptedException {
        Path path = folder.resolve(name);
        SampleArrow.write(path, Sample.rows(0, 3), Rewriter.options(path, 2));
        Process process = start("ulimit -f " + blocks + "; ", path, 40_000);
        try (BufferedReader out = process.inputReader()) {
            assertThat(out.readLine()).contains(name, "could not be written");
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(Folders.names(folder)).containsExactly(name);
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 3));
    }
}
