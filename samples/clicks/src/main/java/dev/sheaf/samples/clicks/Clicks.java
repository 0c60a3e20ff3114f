package dev.sheaf.samples.clicks;

import dev.sheaf.WriteOptions;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.IntTensor;
import dev.sheaf.column.KeyedJagged;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** From records to the dense and keyed inputs of a recommendation model, with no loop over rows. */
public final class Clicks {
    static final int EMBEDDING_ROWS = 100_000;

    private Clicks() {}

    /** What a model such as DLRM takes for one step. */
    record Inputs(FloatTensor dense, KeyedJagged<IntTensor> sparse, FloatTensor labels) {
        static Inputs of(ClickBatch batch) {
            return new Inputs(
                    batch.counts()
                            .dense()
                            .fillNull(0)
                            .clamp(0, 1_000_000)
                            .cast(FloatTensor.class)
                            .log1p(),
                    batch.ids().keyed().mapValues(ids -> ids.hashed(EMBEDDING_ROWS)),
                    batch.clicked().cast(FloatTensor.class));
        }
    }

    /** Takes the file to write, by default {@code target/clicks.arrow}. */
    public static void main(String[] args) {
        Path file = Path.of(args.length > 0 ? args[0] : "target/clicks.arrow");
        List<Click> log = Stream.generate(new ClickLog(1)::next).limit(50_000).toList();
        ClickArrow.write(file, log, WriteOptions.defaults().overwrite());

        try (var clicks = ClickArrow.open(file)) {
            System.out.printf(
                    "%d generated rows (not real data) in %s%n%n%s%n%n", clicks.size(), file, clicks.batch(0, 3));
            int step = 0;
            for (ClickBatch batch : clicks.batches(4096).shuffle(42, 0).dropLast()) {
                Inputs inputs = Inputs.of(batch);
                if (step++ == 0) {
                    System.out.println("dense    " + inputs.dense());
                    System.out.println("keys     " + inputs.sparse().keys());
                    System.out.println("values   " + inputs.sparse().values());
                    System.out.println("lengths  " + inputs.sparse().lengths());
                    System.out.println("labels   " + inputs.labels());
                }
            }
            System.out.printf("%n%d steps of 4096 rows%n", step);
        }
    }
}
