package dev.sheaf.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Sheaf;
import dev.sheaf.WriteOptions;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.UnsupportedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.connector.write.BatchWrite;
import org.apache.spark.sql.connector.write.DataWriter;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.WriterCommitMessage;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    private static final SparkCodec<Picture, PictureBatch> PICTURES = SparkCodec.of(PictureArrow.codec());

    private final SparkSession spark = Sessions.local();
    private Path folder;
    private String address;

    @BeforeEach
    void chooseFolder(@TempDir Path temp) {
        folder = temp.resolve("new/my data");
        address = folder.toString();
    }

    @AfterEach
    void mendTheStore() {
        RemoteFiles.RENAMES_LEFT.set(0);
        RemoteFiles.watcher = () -> {};
    }

    private Dataset<Row> pictures(int from, int to) {
        return PICTURES.toDataFrame(spark, Picture.range(from, to));
    }

    private void save(Dataset<Row> frame, String mode) {
        frame.write().format("sheaf").mode(mode).save(address);
    }

    private void assertHolds(int from, int to) {
        assertThat(Picture.in(folder)).usingRecursiveComparison().isEqualTo(Picture.range(from, to));
    }

    private void writeWithNoSpark(WriteOptions options) throws IOException {
        Files.createDirectories(folder.getParent());
        PictureArrow.write(folder, Picture.range(0, 4), options);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachModeDoesWhatItSays(boolean remote) throws IOException {
        address = remote ? RemoteFiles.uri(folder) : address;
        pictures(0, 4).write().format("sheaf").save(address);
        assertHolds(0, 4);

        assertThatThrownBy(() -> pictures(4, 8).write().format("sheaf").save(address))
                .hasMessageContaining("already exists");
        save(pictures(4, 8), "ignore");
        assertHolds(0, 4);
        save(pictures(4, 8), "append");
        assertHolds(0, 8);
        save(spark.read().format("sheaf").load(address).where("id >= 6"), "overwrite");
        assertHolds(6, 8);
        assertThat(Sessions.names(folder))
                .contains("_SUCCESS")
                .allMatch(name -> name.matches("_SUCCESS|part-.*\\.arrow"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFolderWithAStateKeepsIt(boolean remote) throws IOException {
        address = remote ? RemoteFiles.uri(folder) : address;
        writeWithNoSpark(WriteOptions.defaults().shardSize(1 << 20));
        Files.writeString(folder.resolve("README.md"), "mine");

        save(pictures(4, 8), "append");
        assertHolds(0, 8);
        save(pictures(8, 10), "overwrite");
        assertHolds(8, 10);
        assertThat(Sessions.names(folder)).hasSize(5).contains("state.json", "README.md", "_SUCCESS");

        PictureArrow.write(
                folder,
                Picture.range(0, 1),
                WriteOptions.defaults().shardSize(1 << 20).overwrite());
        assertThat(spark.read().format("sheaf").load(address).count()).isEqualTo(1);
    }

    @Test
    void aHuggingFaceFolderIsReplacedButNotAddedTo() throws IOException {
        writeWithNoSpark(WriteOptions.huggingFace());

        assertThatThrownBy(() -> save(pictures(4, 8), "append")).hasMessageContaining("Hugging Face");
        save(spark.sql("select 2L as size"), "overwrite");

        try (var data = Sheaf.open(folder)) {
            assertThat(data.stream()).containsExactly(Map.of("size", 2L));
        }
    }

    @Test
    void aFailedJobLeavesTheFolderAsItWas() throws IOException {
        Dataset<Row> failing = spark.range(0, 4, 1, 4)
                .where("assert_true(id < 3, 'on purpose') is null")
                .toDF();
        assertThatThrownBy(() -> save(failing, "error")).hasStackTraceContaining("on purpose");
        assertThat(!Files.exists(folder) || Sessions.names(folder).stream().allMatch(name -> name.startsWith("_")))
                .isTrue();

        save(pictures(0, 4), "error");
        assertThatThrownBy(() -> save(failing, "overwrite")).hasStackTraceContaining("on purpose");
        assertHolds(0, 4);
    }

    @Test
    void aReaderSeesTheOldRowsAtEachStepOfACommitThatFails() throws IOException {
        address = RemoteFiles.uri(folder);
        save(pictures(0, 4), "error");
        List<String> before = Sessions.names(folder);
        RemoteFiles.watcher = () -> assertHolds(0, 4);

        for (int step = 1; step <= 3; step++) {
            RemoteFiles.RENAMES_LEFT.set(step);
            assertThatThrownBy(() -> save(pictures(4, 8), "overwrite")).hasStackTraceContaining("the store is away");
            assertThat(Sessions.names(folder)).isEqualTo(before);
        }
        save(pictures(4, 8), "overwrite");
        assertHolds(4, 8);
    }

    /** Spark starts a speculative attempt only on another host, so this test plays its part. */
    @Test
    void onlyTheAttemptThatSparkAcceptsCounts() throws IOException {
        save(spark.range(100, 103).toDF(), "error");
        StructType schema = spark.range(0).schema();
        var options = new CaseInsensitiveStringMap(Map.of("path", address));
        Settings settings = Settings.of(options);
        BatchWrite write = new SheafWrite(schema, new Destination(options, SaveMode.Overwrite, settings), settings);
        DataWriterFactory tasks = write.createBatchWriterFactory(() -> 1);
        List<WriterCommitMessage> finished = new ArrayList<>();
        for (long attempt = 0; attempt < 2; attempt++) {
            try (DataWriter<InternalRow> writer = tasks.createWriter(0, attempt)) {
                writer.write(new GenericInternalRow(new Object[] {attempt}));
                finished.add(writer.commit());
            }
        }
        try (DataWriter<InternalRow> straggler = tasks.createWriter(0, 2)) {
            assertThat(ids()).containsExactly(100L, 101L, 102L);
            write.commit(new WriterCommitMessage[] {finished.get(1)});

            // Enough for a file to be started.
            for (int row = 0; row < 70_000; row++) {
                straggler.write(new GenericInternalRow(new Object[] {2L}));
            }
            assertThat(ids()).containsExactly(1L);
            straggler.abort();
        }

        try (Stream<Path> all = Files.walk(folder)) {
            assertThat(all.filter(file -> file.toString().endsWith(".arrow"))).hasSize(1);
        }
    }

    private List<Object> ids() {
        try (var data = Sheaf.open(folder)) {
            return data.stream().map(row -> row.get("id")).toList();
        }
    }

    @Test
    void appendsAtTheSameTimeAllCount() throws Exception {
        writeWithNoSpark(WriteOptions.defaults().shardSize(1 << 20));
        List<Thread> savers = IntStream.range(1, 4)
                .mapToObj(i -> new Thread(() -> save(pictures(4 * i, 4 * i + 4), "append")))
                .toList();

        savers.forEach(Thread::start);
        for (Thread saver : savers) {
            saver.join();
        }

        assertThat(Picture.in(folder).stream()
                        .map(picture -> (int) picture.id())
                        .sorted())
                .isEqualTo(IntStream.range(0, 16).boxed().toList());
    }

    @Test
    void appendedRowsTakeTheFoldersTypesOrAreRefused() {
        save(pictures(0, 1), "append");
        Dataset<Row> plain =
                spark.sql("select 'SMALL' as size, 1 as id, array(array(1, 1, 2), array(3, 4, 5)) as image");

        assertThatThrownBy(() -> save(plain.selectExpr("*", "0 as extra"), "append"))
                .hasMessageContaining("has no column 'extra'");
        assertThatThrownBy(() -> save(plain.drop("id"), "append")).isInstanceOf(SchemaException.class);
        assertThatThrownBy(() -> save(plain.selectExpr("size", "id", "slice(image, 1, 1) as image"), "append"))
                .hasStackTraceContaining("column 'image', row 0");
        save(plain, "append");

        assertHolds(0, 2);
        assertThat(spark.read().format("sheaf").load(address).schema()).isEqualTo(PICTURES.schema());
    }

    @Test
    void noRowsStillGiveASchema() {
        save(pictures(0, 4).where("false"), "error");

        assertHolds(0, 0);
        assertThat(spark.read().format("sheaf").load(address).schema().catalogString())
                .isEqualTo(PICTURES.schema().catalogString());
        save(pictures(0, 2), "append");
        assertThat(spark.read().format("sheaf").load(address).schema()).isEqualTo(PICTURES.schema());
    }

    @Test
    void whatIsNotOneDatasetIsNotOverwritten() throws IOException {
        Files.createDirectories(folder);
        PictureArrow.write(folder.resolve("train.arrow"), Picture.range(0, 1));
        PictureArrow.write(folder.resolve("test.arrow"), Picture.range(1, 2));

        assertThatThrownBy(() -> save(pictures(0, 1), "overwrite")).hasMessageContaining("holds the splits");
        assertThatThrownBy(() -> pictures(0, 1)
                        .write()
                        .format("sheaf")
                        .partitionBy("size")
                        .mode("append")
                        .save(address))
                .isInstanceOf(UnsupportedException.class);
        assertThat(Sessions.names(folder)).containsExactly("test.arrow", "train.arrow");
    }
}
