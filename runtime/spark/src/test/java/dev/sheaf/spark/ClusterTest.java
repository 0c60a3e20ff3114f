package dev.sheaf.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two executors, each a process of its own. */
class ClusterTest {
    private static final int ROWS_A_TASK = 80_000;
    private static final int TASKS = 4;

    private static SparkSession spark;

    @BeforeAll
    static void start() throws Exception {
        Path home = Path.of(System.getenv("SPARK_HOME"));
        Files.createDirectories(home.resolve("jars"));
        Files.writeString(home.resolve("RELEASE"), "");
        Sessions.stopLocal();
        spark = Sessions.builder("local-cluster[2,1,512]")
                .config("spark.executor.memory", "512m")
                .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                .config(
                        "spark.executor.extraJavaOptions",
                        "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC")
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "120s")
                .getOrCreate();
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    @Test
    void aTaskThatFailsOnceLosesAndDoublesNoRow(@TempDir Path temp) throws IOException {
        Path folder = temp.resolve("out");
        String attempts = Files.createDirectory(temp.resolve("attempts")).toString();
        var pictures = SparkCodec.of(PictureArrow.codec());
        JavaRDD<Picture> made = spark.range(0, TASKS * ROWS_A_TASK, 1, TASKS)
                .javaRDD()
                .map(id -> {
                    TaskContext task = TaskContext.get();
                    if (id % ROWS_A_TASK == 0) {
                        String name = task.partitionId() + "-" + task.attemptNumber();
                        Files.writeString(
                                Path.of(attempts, name),
                                Long.toString(ProcessHandle.current().pid()));
                    }
                    // By this row the attempt has finished a whole shard.
                    if (id == 2 * ROWS_A_TASK - 1 && task.attemptNumber() == 0) {
                        throw new IllegalStateException("on purpose");
                    }
                    return Picture.of(id);
                });

        pictures.toDataFrame(spark, made)
                .write()
                .format("sheaf")
                .option("shardSize", "1m")
                .save(folder.toString());

        assertThat(Sessions.names(Path.of(attempts))).containsExactly("0-0", "1-0", "1-1", "2-0", "3-0");
        Set<String> processes = new HashSet<>();
        for (String name : Sessions.names(Path.of(attempts))) {
            processes.add(Files.readString(Path.of(attempts, name)));
        }
        assertThat(processes)
                .hasSize(2)
                .doesNotContain(Long.toString(ProcessHandle.current().pid()));
        assertThat(Sessions.names(folder)).hasSize(2 * TASKS + 1).allMatch(name -> name.matches("_SUCCESS|part-.*"));
        List<Picture> rows = Picture.in(folder);
        assertThat(rows).hasSize(TASKS * ROWS_A_TASK);
        assertThat(IntStream.range(0, rows.size())
                        .filter(id -> rows.get(id).id() != id
                                || !Arrays.deepEquals(
                                        rows.get(id).image(), Picture.of(id).image())))
                .isEmpty();

        Dataset<Row> frame = spark.read().format("sheaf").load(RemoteFiles.uri(folder));
        assertThat(frame.schema()).isEqualTo(pictures.schema());
        long sum = pictures.batches(frame, 1000)
                .map(batch -> Arrays.stream(batch.id().toArray()).sum())
                .reduce(Long::sum);
        assertThat(sum).isEqualTo(rows.size() * (rows.size() - 1L) / 2);
    }
}
