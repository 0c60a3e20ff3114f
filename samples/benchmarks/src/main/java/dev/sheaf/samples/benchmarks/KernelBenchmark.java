package dev.sheaf.samples.benchmarks;

import dev.sheaf.Stacker;
import dev.sheaf.annotations.Order;
import dev.sheaf.column.ByteTensor;
import dev.sheaf.column.FloatTensor;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Operations on one batch. {@code peers.py} does the same in NumPy, on the same shapes. */
@State(Scope.Benchmark)
@SuppressWarnings("unchecked") // Each workload has its own rows.
public class KernelBenchmark {
    private final List<Rows.Embedding> embeddings =
            (List<Rows.Embedding>) Workload.named("embeddings").rows(256);
    private final List<Rows.EmbeddingInput> inputs = embeddings.stream()
            .map(row -> new Rows.EmbeddingInput(row.id(), row.dense()))
            .toList();
    private final Stacker<Rows.EmbeddingInput, Rows_EmbeddingInputBatch> stacker =
            Rows_EmbeddingInputArrow.stacker(256);
    private final FloatTensor floats = Rows_EmbeddingInputArrow.stack(inputs).dense();
    private final ByteTensor pixels = Rows_ImageArrow.stack(
                    (List<Rows.Image>) Workload.named("images").rows(256))
            .pixels();
    private final Rows_SentenceBatch sentences = Rows_SentenceArrow.stack(
            (List<Rows.Sentence>) Workload.named("tokens").rows(256));
    private final Rows_ListsBatch lists =
            Rows_ListsArrow.stack((List<Rows.Lists>) Workload.named("lists").rows(4096));
    private final Rows_FeaturesBatch features = Rows_FeaturesArrow.stack(
            Collections.nCopies(4096, new Rows.Features(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)));

    @Benchmark
    public Object stack(Fixture used) {
        return Rows_EmbeddingInputArrow.stack(inputs).dense();
    }

    @Benchmark
    public Object stacker(Fixture used) {
        return restack(256);
    }

    @Benchmark
    public Object stacker32(Fixture used) {
        return restack(32);
    }

    private FloatTensor restack(int rows) {
        stacker.clear();
        for (int row = 0; row < rows; row++) {
            stacker.add(inputs.get(row));
        }
        return stacker.batch().dense();
    }

    @Benchmark
    public Object padded(Fixture used) {
        return sentences.tokens().padded(0);
    }

    @Benchmark
    public Object keyed(Fixture used) {
        return lists.ids().keyed();
    }

    @Benchmark
    public Object dense(Fixture used) {
        return features.dense();
    }

    @Benchmark
    public Object transposeFloats(Fixture used) {
        return floats.toOrder(Order.COLUMN_MAJOR);
    }

    @Benchmark
    public Object transposeImages(Fixture used) {
        return pixels.toOrder(Order.COLUMN_MAJOR);
    }
}
