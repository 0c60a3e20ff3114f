package dev.sheaf.tests.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.tests.support.Shared;
import dev.sheaf.tests.support.SmallHeap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedFilesTest {
    private static final int MUTANTS_PER_FILE = 120;
    private static final int[] EDGES = {0, 1, 0x7f, 0x80, 0xff};

    @TempDir
    Path folder;

    @Test
    void aFileCutAtAnyByteIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(Shared.path("public/parquet-testing/nested_lists.snappy.parquet"));
        Path file = folder.resolve("cut.parquet");
        for (int size = 0; size < whole.length; size++) {
            Files.write(file, Arrays.copyOf(whole, size));
            assertThat(Outcome.of(file)).as("%d bytes", size).startsWith("BadFileException");
        }
    }

    @Test
    void aMutatedFileIsReadOrRefusedInASmallHeap() throws Exception {
        List<Object> arguments = new ArrayList<>(List.of(folder));
        for (String seeds : List.of("public/parquet-testing", "inputs/same")) {
            arguments.addAll(Pyarrow.parquetFiles(Shared.path(seeds)).stream()
                    .filter(file -> file.toFile().length() < 8000)
                    .toList());
        }

        List<String> outcomes = SmallHeap.run(Mutants.class, folder, arguments.toArray());

        assertThat(outcomes).hasSize((arguments.size() - 1) * MUTANTS_PER_FILE).contains(Outcome.READ);
        assertThat(outcomes)
                .anyMatch(outcome -> outcome.contains("footer"))
                .anyMatch(outcome -> outcome.contains("a page"));
    }

    /** Takes a folder and files, and prints the outcome of each mutant. */
    static final class Mutants {
        public static void main(String[] arguments) throws IOException {
            for (int i = 1; i < arguments.length; i++) {
                Path seed = Path.of(arguments[i]);
                byte[] original = Files.readAllBytes(seed);
                Random random = new Random(seed.getFileName().toString().hashCode());
                for (int round = 0; round < MUTANTS_PER_FILE; round++) {
                    Path file = Path.of(arguments[0], round + "-" + seed.getFileName());
                    Files.write(file, mutate(original.clone(), random));
                    System.out.println(Outcome.of(file));
                    Files.delete(file);
                }
            }
        }

        /** Most of a small file is its footer, so half of the changes are kept to the pages. */
        private static byte[] mutate(byte[] bytes, Random random) {
            int footer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(bytes.length - 8);
            int end = random.nextBoolean() ? bytes.length - 4 : bytes.length - 8 - footer;
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int at = random.nextInt(4, end);
                bytes[at] = (byte)
                        (random.nextBoolean()
                                ? bytes[at] ^ (1 << random.nextInt(8))
                                : EDGES[random.nextInt(EDGES.length)]);
            }
            return bytes;
        }
    }
}
