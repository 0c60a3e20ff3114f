package dev.sheaf.tests.loading;

import dev.sheaf.Batches;
import dev.sheaf.ReadOptions;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.spi.Compression;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.stream.LongStream;

/** Writes and reads more than its heap holds. {@link MemoryTest} runs it in a JVM of its own. */
final class LargeRun {
    static final int ROW_BYTES = 4 * 768 + 8;

    record Embedding(long id, @Tensor(shape = {768}) float[] vector, String name) {
        static Embedding of(long id) {
            float[] vector = new float[768];
            vector[(int) (id % 768)] = (float) id;
            return new Embedding(id, vector, "row " + id);
        }
    }

    private LargeRun() {}

    static Path write(Path file, int rows, Compression compression) {
        LargeRun_EmbeddingArrow.write(
                file,
                () -> LongStream.range(0, rows).mapToObj(Embedding::of).iterator(),
                WriteOptions.defaults().compression(compression));
        return file;
    }

    enum Phase {
        WRITE,
        IN_ORDER,
        BLOCK_SHUFFLE,
        SHUFFLE
    }

    /** Takes the file, its rows, its compression, and the phases to run. */
    public static void main(String[] arguments) {
        Path file = Path.of(arguments[0]);
        int rows = Integer.parseInt(arguments[1]);
        for (String name : arguments[3].split(",", -1)) {
            long start = System.nanoTime();
            Phase phase = Phase.valueOf(name);
            if (phase == Phase.WRITE) {
                write(file, rows, Compression.valueOf(arguments[2]));
            }
            System.out.printf(
                    "%s: %d rows in %.1f s, with a heap of %d MB%n",
                    phase,
                    read(file, phase),
                    (double) (System.nanoTime() - start) / 1e9,
                    Runtime.getRuntime().maxMemory() >> 20);
        }
    }

    private static long read(Path file, Phase phase) {
        // In order nothing may be kept, so the scratch folder is one that does not exist.
        Path scratch = phase == Phase.IN_ORDER ? file.resolveSibling("none") : file.getParent();
        try (var data =
                LargeRun_EmbeddingArrow.open(file, ReadOptions.defaults().scratchFolder(scratch))) {
            return switch (phase) {
                case WRITE -> data.size();
                case IN_ORDER ->
                    Math.min(
                            distinctRows(data.batches(256).prefetch(4)),
                            data.stream().filter(row -> row.id() >= 0).count());
                case BLOCK_SHUFFLE -> distinctRows(data.batches(256).shuffleBlocks(1, 0));
                case SHUFFLE ->
                    distinctRows(data.batches(256).shuffle(1, 0).reuseBuffers().prefetch(4));
            };
        }
    }

    private static int distinctRows(Batches<LargeRun_EmbeddingBatch> batches) {
        BitSet seen = new BitSet();
        for (LargeRun_EmbeddingBatch batch : batches) {
            long[] ids = batch.id().toArray();
            FloatTensor vectors = batch.vector();
            for (int i = 0; i < ids.length; i++) {
                if (seen.get((int) ids[i]) || vectors.get(i, (int) (ids[i] % 768)) != (float) ids[i]) {
                    throw new AssertionError("row " + ids[i] + " came twice or with another's vector");
                }
                seen.set((int) ids[i]);
            }
        }
        return seen.cardinality();
    }
}
