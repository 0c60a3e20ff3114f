package dev.sheaf.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Sheaf;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.IntTensor;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.UnsupportedException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of each type and value between files, DataFrames and records. */
class TypesTest {
    private final SparkSession spark = Sessions.local();

    @TempDir
    Path temp;

    private Dataset<Row> load(Path path) {
        return spark.read().format("sheaf").load(path.toString());
    }

    private Path save(Dataset<Row> frame, String name) {
        frame.write().format("sheaf").save(temp.resolve(name).toString());
        return temp.resolve(name);
    }

    /** Compares the leaves, so that arrays, NaN and the sign of zero count. */
    private static void assertSame(List<Everything> found, List<Everything> expected) {
        assertThat(found)
                .usingRecursiveComparison()
                .withComparatorForType(Float::compare, Float.class)
                .isEqualTo(expected);
    }

    /** Map values and nested categories come back as nullable. */
    private static String apartFromNulls(String schema) {
        return schema.replaceAll("(\"nullable\" ?: ?)false", "$1true");
    }

    @Test
    void aFileComesBackWithTheSameRecordsAndTypes() {
        List<Everything> rows = Everything.random(40);
        Path file = temp.resolve("in.arrow");
        EverythingArrow.write(file, rows, WriteOptions.defaults().rowsPerBatch(16));

        Path out = save(load(file), "out");

        try (var back = EverythingArrow.open(out);
                var before = Sheaf.open(file);
                var after = Sheaf.open(out)) {
            assertSame(back.stream().toList(), rows);
            assertThat(apartFromNulls(after.codec().schema().toJson()))
                    .isEqualTo(apartFromNulls(before.codec().schema().toJson()));
            assertThat(back.vocabulary("size")).containsExactly("SMALL", "UNUSED", "LARGE");
        }
        assertThat(apartFromNulls(load(out).schema().json()))
                .isEqualTo(apartFromNulls(load(file).schema().json()));
    }

    @Test
    void recordsComeBackFromADataFrame() {
        List<Everything> rows = Everything.random(40);
        var codec = SparkCodec.of(EverythingArrow.codec());
        Dataset<Row> frame = codec.toDataFrame(spark, rows);

        assertSame(codec.collect(frame), rows);
        Row seen = frame.selectExpr(
                        "pixels[0]",
                        "string(hashes[0])",
                        "halves[0]",
                        "columns[0][1]",
                        "size",
                        "string(key)",
                        "unix_micros(instant)",
                        "price",
                        "unix_date(day)",
                        "age")
                .where("key is not null and age is null")
                .first();
        Everything row = rows.stream()
                .filter(one -> one.key() != null && one.age() == -1)
                .findFirst()
                .orElseThrow();
        assertThat(seen)
                .isEqualTo(RowFactory.create(
                        (short) 255,
                        "18446744073709551615",
                        0.5f,
                        4,
                        row.size().name(),
                        row.key().toString(),
                        java.time.temporal.ChronoUnit.MICROS.between(Instant.EPOCH, row.instant()),
                        row.price(),
                        (int) row.day().toEpochDay(),
                        null));
    }

    @Test
    void huggingFaceLabelsAndArraysAreRead() {
        Path folder = temp.resolve("hf");
        PictureArrow.write(folder, Picture.range(0, 5), WriteOptions.huggingFace());

        Dataset<Row> frame = spark.read().format("sheaf").load(RemoteFiles.uri(folder));

        assertThat(frame.schema().apply("size").metadata().getStringArray("sheaf:labels"))
                .containsExactly("SMALL", "UNUSED", "LARGE");
        assertThat(frame.schema().apply("image").metadata().getLongArray("sheaf:shape"))
                .containsExactly(2, 3);
        assertThat(Picture.in(save(frame, "out"))).usingRecursiveComparison().isEqualTo(Picture.range(0, 5));
    }

    @ArrowRecord
    record Event(List<Instant> times) {}

    @Test
    void nanosecondsAreNeverDroppedUnasked() {
        Instant fine = Instant.ofEpochSecond(-5, 123_456_789);
        List<Event> events = List.of(new Event(List.of(Instant.EPOCH, Instant.EPOCH)), new Event(List.of(fine)));
        Path file = temp.resolve("in.arrow");
        TypesTest_EventArrow.write(file, events);
        var codec = SparkCodec.of(TypesTest_EventArrow.codec());

        assertThatThrownBy(() -> load(file).collectAsList())
                .hasStackTraceContaining(
                        "in.arrow, column 'times[]', row 1: expected a timestamp in whole microseconds");
        assertThatThrownBy(() -> codec.toDataFrame(spark, events)).isInstanceOf(BadValueException.class);

        Dataset<Row> counts =
                spark.read().format("sheaf").option("nanoseconds", "long").load(file.toString());
        assertThat(counts.collectAsList().get(1).<Long>getList(0)).containsExactly(-4_876_543_211L);
        try (var back = TypesTest_EventArrow.open(save(counts, "out"))) {
            assertThat(back.stream()).isEqualTo(events);
        }
        assertThat(codec.collect(codec.nanoseconds(Nanoseconds.TRUNCATE).toDataFrame(spark, events))
                        .get(1)
                        .times())
                .containsExactly(fine.minusNanos(789));
    }

    record Grid(@Tensor(shape = {Tensor.ANY, Tensor.ANY}) IntTensor cells) {}

    @Test
    void aShapeThatArraysCannotKeepIsRefused() {
        Path file = temp.resolve("in.arrow");
        TypesTest_GridArrow.write(file, List.of(new Grid(IntTensor.of(new int[0], 0, 5))));

        assertThatThrownBy(() -> load(file).collectAsList())
                .hasStackTraceContaining("column 'cells', row 0")
                .hasStackTraceContaining("(0, 5)");
    }

    record Word(@Categorical(values = {"dog", "cat"}) String label) {}

    @Test
    void aNewLabelJoinsTheVocabularyUnlessThatIsOrdered() {
        Dataset<Row> words = SparkCodec.of(TypesTest_WordArrow.codec()).toDataFrame(spark, List.of(new Word("cat")));
        try (var back = Sheaf.open(save(words.union(spark.sql("select 'Cat'")).coalesce(1), "words"))) {
            assertThat(back.stream().map(row -> row.get("label"))).containsExactly("cat", "Cat");
            assertThat(back.vocabulary("label")).containsExactly("dog", "cat", "Cat");
        }
        Dataset<Row> sizes = SparkCodec.of(PictureArrow.codec())
                .toDataFrame(spark, Picture.range(0, 1))
                .select("size");
        assertThatThrownBy(() -> save(sizes.union(spark.sql("select 'HUGE'")), "sizes"))
                .hasStackTraceContaining("found 'HUGE'");
    }

    @Test
    void sparksOwnTypesComeBack() {
        Dataset<Row> frame = spark.sql("""
                select 1Y as `a.b`, null as nothing, -1.50 as small, array(1, null) as holes, map(1, array('x')) as m,
                  named_struct('d', date'0001-01-01', 's', cast(null as struct<x: int>)) as s, timestamp'9999-12-31 23:59:59.999999' as t,
                  timestamp_ntz'1500-01-01 00:00:00' as ntz, interval '-1.5' second as i, cast('ab' as varchar(3)) as v, x'00ff' as b""");

        assertThat(load(save(frame, "out")).collectAsList()).isEqualTo(frame.collectAsList());
        assertThatThrownBy(() -> save(spark.sql("select named_struct('v', parse_json('1')) as s"), "variant"))
                .isInstanceOf(UnsupportedException.class)
                .hasMessageContaining("column 's.v' has Spark's type variant");
    }

    @Test
    @Tag("python")
    void pyarrowReadsTheFolderAsTensorsAndCategories() throws Exception {
        Dataset<Row> frame = SparkCodec.of(PictureArrow.codec()).toDataFrame(spark, Picture.range(0, 10));
        Path out = temp.resolve("out");
        frame.write().format("sheaf").option("compression", "lz4").save(out.toString());
        frame.write()
                .format("sheaf")
                .option("compression", "zstd")
                .mode("append")
                .save(out.toString());
        String script = """
                import sys, pyarrow.dataset as ds
                table = ds.dataset(sys.argv[1], format="arrow").to_table()
                table.validate(full=True)
                images = table["image"].combine_chunks()
                size = table["size"].chunk(0)
                print(images.to_numpy_ndarray().shape, images.to_numpy_ndarray()[17].tolist(), images.type.dim_names)
                print(size.dictionary.to_pylist(), size.type.ordered, size[0].as_py())
                """;

        Process python = new ProcessBuilder(System.getProperty("sheaf.python"), "-c", script, out.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(python.inputReader().lines())
                .containsExactly(
                        "(20, 2, 3) [[7.0, 1.0, 2.0], [3.0, 4.0, 5.0]] ['h', 'w']",
                        "['SMALL', 'UNUSED', 'LARGE'] True LARGE");
        assertThat(python.waitFor()).isZero();
    }
}
