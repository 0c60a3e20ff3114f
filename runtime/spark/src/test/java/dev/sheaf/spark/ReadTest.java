package dev.sheaf.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.SchemaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadTest {
    private final SparkSession spark = Sessions.local();

    @TempDir
    Path temp;

    record Wide(long id, @Tensor(shape = 1024) float[] embedding) {}

    private DataFrameReader reader() {
        return spark.read().format("sheaf");
    }

    private static List<Long> ids(Dataset<Row> frame) {
        return frame.select("id").as(Encoders.LONG()).collectAsList();
    }

    private void write(String name, int from, int to) throws IOException {
        Files.createDirectories(temp.resolve(name).getParent());
        PictureArrow.write(temp.resolve(name), Picture.range(from, to));
    }

    private String address(boolean remote, String name) {
        return remote ? RemoteFiles.uri(temp.resolve(name)) : temp.resolve(name).toString();
    }

    @Test
    void aFileIsSplitAtItsBatchesAndOnlyChosenColumnsAreFetched() {
        Path file = temp.resolve("wide.arrow");
        List<Wide> rows = IntStream.range(0, 3000)
                .mapToObj(id -> new Wide(id, new float[1024]))
                .toList();
        ReadTest_WideArrow.write(file, rows, WriteOptions.defaults().rowsPerBatch(430));
        SparkSession small = spark.newSession();
        small.conf().set("spark.sql.files.maxPartitionBytes", "3m");
        RemoteFiles.BYTES_READ.set(0);

        Dataset<Row> frame =
                small.read().format("sheaf").load(RemoteFiles.uri(file)).select("id");

        assertThat(frame.queryExecution().executedPlan().toString())
                .contains("ColumnarToRow", "ReadSchema: struct<id:bigint>");
        assertThat(frame.javaRDD().glom().map(List::size).collect()).containsExactly(430, 860, 860, 850);
        assertThat(ids(frame)).isEqualTo(rows.stream().map(Wide::id).toList());
        assertThat(frame.count()).isEqualTo(3000);
        assertThat(RemoteFiles.BYTES_READ.get()).isBetween(48_000L, 200_000L);
        assertThat(RemoteFiles.OPEN).hasValue(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFolderIsReadInNaturalOrderWithoutItsHiddenFiles(boolean remote) throws IOException {
        for (int i = 0; i < 11; i++) {
            write("my data/part-" + i + ".arrow", i, i + 1);
        }
        write("my data/.part-11.arrow", 50, 51);
        write("my data/_temporary/part-12.arrow", 60, 61);
        Files.writeString(temp.resolve("my data/README.md"), "notes");

        assertThat(ids(reader().load(address(remote, "my data"))))
                .containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L, 10L);
        assertThat(ids(reader().load(
                                address(remote, "my data/part-7.arrow"),
                                address(remote, "my data") + "/*t-[12].arrow")))
                .containsExactly(7L, 1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStateDecidesWhichFilesCount(boolean remote) throws IOException {
        PictureArrow.write(
                temp.resolve("saved"),
                Picture.range(0, 2),
                WriteOptions.defaults().shardSize(1 << 20));
        write("saved/stray.arrow", 5, 6);

        assertThat(ids(reader().load(address(remote, "saved")))).containsExactly(0L, 1L);

        Files.delete(temp.resolve("saved/data-00000-of-00001.arrow"));
        assertThatThrownBy(() -> reader().load(address(remote, "saved")))
                .hasMessageContaining("state.json lists it, but it is missing");
        assertThatThrownBy(() -> reader().load(address(remote, "absent")))
                .hasMessageContaining("absent: no such file or folder");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void splitsAreNotMixedAndPartitionsGiveColumns(boolean remote) throws IOException {
        write("all/train/year=2024/a.arrow", 0, 1);
        write("all/train/year=2025/a.arrow", 1, 2);
        write("all/test/year=2025/a.arrow", 2, 3);

        assertThatThrownBy(() -> reader().load(address(remote, "all")))
                .hasMessageContaining("holds the splits 'test', 'train'");
        assertThat(reader().option("split", "train")
                        .load(address(remote, "all"))
                        .select("id", "year")
                        .collectAsList())
                .containsExactly(RowFactory.create(0L, 2024L), RowFactory.create(1L, 2025L));
    }

    @Test
    void filesOfDifferentColumnsAreMergedOrReadByAGivenSchema() throws IOException {
        write("a.arrow", 0, 1);
        ReadTest_WideArrow.write(temp.resolve("b.arrow"), List.of(new Wide(1, new float[1024])));

        assertThat(reader().load(temp.toString()).select("id", "size").collectAsList())
                .containsExactly(RowFactory.create(0L, "LARGE"), RowFactory.create(1L, null));
        assertThat(reader().schema("ID int").load(temp.toString()).collectAsList())
                .containsExactly(RowFactory.create(0), RowFactory.create(1));
        assertThatThrownBy(() -> reader().schema("di int").load(temp.toString()).collectAsList())
                .hasStackTraceContaining("no such column");
    }

    @Test
    void choosingColumnsChangesNoValue() {
        spark.sql("select 1 as row_id").write().format("sheaf").save(address(false, "a"));
        spark.sql("select 2 as rowId").write().format("sheaf").save(address(false, "b"));

        assertThat(reader().load(address(false, "a"), address(false, "b"))
                        .select("rowId")
                        .as(Encoders.INT())
                        .collectAsList())
                .containsExactly(null, 2);
    }

    @Test
    void filesThatOrderTheirAxesDifferentlyAreRefused() throws IOException {
        write("a.arrow", 0, 1);
        SparkCodecTest_TurnedArrow.write(temp.resolve("b.arrow"), List.of(new SparkCodecTest.Turned(new float[3][2])));

        assertThatThrownBy(() -> reader().load(temp.toString()))
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining("has the axes 'w', 'h'");
    }
}
