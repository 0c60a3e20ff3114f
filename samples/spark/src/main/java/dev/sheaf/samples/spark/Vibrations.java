package dev.sheaf.samples.spark;

import dev.sheaf.spark.SparkCodec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Writes shards from Spark, queries them in SQL, scores them in typed batches, and opens them with no Spark. */
public final class Vibrations {
    private static final float THRESHOLD = 1.35f;

    private Vibrations() {}

    /** The optional argument is the folder to write to. */
    public static void main(String[] args) {
        Path folder = Path.of(args.length > 0 ? args[0] : "target/vibrations").toAbsolutePath();
        SparkCodec<Window, WindowBatch> windows = SparkCodec.of(WindowArrow.codec());
        SparkSession spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.shuffle.partitions", 2)
                .getOrCreate();
        try {
            JavaRDD<Window> made = spark.range(0, 20_000, 1, 4).javaRDD().map(Window::simulate);
            windows.toDataFrame(spark, made)
                    .write()
                    .format("sheaf")
                    .mode("overwrite")
                    .save(folder.toString());

            Dataset<Row> frame = spark.read().format("sheaf").load(folder.toString());
            System.out.println(
                    "displacement: " + frame.schema().apply("displacement").metadata());

            Dataset<Row> scores =
                    windows.mapBatches(frame, 512, SparkCodec.of(ScoreArrow.codec()), Vibrations::scoreAll);
            frame.join(scores, "id")
                    .groupBy("state", "predicted")
                    .count()
                    .orderBy("state", "predicted")
                    .show();
        } finally {
            spark.stop();
        }
        try (var data = WindowArrow.open(folder)) {
            System.out.println(data.size() + " windows in " + folder + "; a batch has the shape "
                    + Arrays.toString(data.batch(0, 64).displacement().values().shape()));
        }
    }

    /** Called once for each partition, so a real model would be loaded here. */
    private static Iterator<ScoreBatch> scoreAll(Iterator<WindowBatch> batches) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return batches.hasNext();
            }

            @Override
            public ScoreBatch next() {
                return score(batches.next());
            }
        };
    }

    private static ScoreBatch score(WindowBatch batch) {
        float[] values = batch.displacement().values().toArray();
        int length = values.length / batch.size();
        List<Score> scores = new ArrayList<>();
        for (int row = 0; row < batch.size(); row++) {
            float power = 0;
            for (int i = row * length; i < (row + 1) * length; i++) {
                power += values[i] * values[i] / length;
            }
            scores.add(
                    new Score(batch.id().get(row), power, power > THRESHOLD ? Window.State.WORN : Window.State.SOUND));
        }
        return ScoreArrow.stack(scores);
    }
}
