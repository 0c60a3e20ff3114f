package dev.sheaf.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkCodecTest {
    private static final SparkCodec<Picture, PictureBatch> PICTURES = SparkCodec.of(PictureArrow.codec());

    private final SparkSession spark = Sessions.local();

    record Turned(
            @Tensor(
                    shape = {3, 2},
                    axes = {"w", "h"})
            float[][] image) {}

    record Length(int rowId, @Unit("m") float length) {}

    @Test
    void columnsAreFoundByNameAndOthersAreNeverComputed() {
        Dataset<Row> frame = spark.sql("""
                select 'large' as SIZE, raise_error('computed') as other, parse_json('1') as variant,
                  array(array(0, 1, 2), array(3, 4, 5)) as image, 0Y as id""");

        assertThat(PICTURES.collect(frame)).usingRecursiveComparison().isEqualTo(Picture.range(0, 1));
        Dataset<Row> conformed = PICTURES.conform(frame);
        assertThat(conformed.schema()).isEqualTo(PICTURES.schema());
        assertThat(conformed.first().getString(2)).isEqualTo("LARGE");
    }

    record Sparse(@Tensor(shape = {512, 512}) float @Nullable [][] image) {}

    @Test
    void manyNullTensorsAreReadAFewAtATime() {
        Dataset<Row> frame = spark.range(0, 2100, 1, 1).selectExpr("cast(null as array<array<float>>) as image");

        assertThat(SparkCodec.of(SparkCodecTest_SparseArrow.codec())
                        .records(frame)
                        .count())
                .isEqualTo(2100);
    }

    @Test
    void axisNamesDecide() {
        List<Turned> turned = SparkCodec.of(SparkCodecTest_TurnedArrow.codec())
                .collect(PICTURES.toDataFrame(spark, Picture.range(9, 10)));

        assertThat(turned.get(0).image()).isDeepEqualTo(new float[][] {{9, 3}, {1, 4}, {2, 5}});
    }

    @Test
    void aSchemaThatDoesNotFitFailsBeforeAnyJob() {
        assertThatThrownBy(() -> PICTURES.records(spark.sql("select 'x' as id, 1 as image")))
                .isInstanceOf(SchemaException.class)
                .hasMessageContainingAll("'id'", "'image'", "'size'");
    }

    @Test
    void aValueThatDoesNotFitIsRefused() {
        var lengths = SparkCodec.of(SparkCodecTest_LengthArrow.codec());
        Dataset<Row> tenth = spark.sql("select 1L as row_id, 0.1D as length");

        assertThatThrownBy(() -> lengths.collect(tenth))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining("'length', row 0");
        assertThat(lengths.roundFloats().collect(tenth)).containsExactly(new Length(1, 0.1f));
        assertThatThrownBy(() -> lengths.records(
                                spark.range(0, 6, 1, 2).selectExpr("nullif(id, 4) as rowId", "1F as length"))
                        .count())
                .hasStackTraceContaining(
                        "partition 1 of the DataFrame, column 'rowId', row 1: expected int32, found null");
    }

    @Test
    void batchesStayWithinPartitionsAndOwnTheirMemory() {
        Dataset<Row> frame =
                PICTURES.toDataFrame(spark, spark.range(0, 14, 1, 2).javaRDD().map(Picture::of));

        List<List<String>> seen = PICTURES.batches(frame, 3)
                .glom()
                .map(held -> held.stream()
                        .map(batch -> Arrays.toString(batch.id().toArray()))
                        .toList())
                .collect();

        assertThat(seen)
                .containsExactly(
                        List.of("[0, 1, 2]", "[3, 4, 5]", "[6]"), List.of("[7, 8, 9]", "[10, 11, 12]", "[13]"));
        Dataset<Row> firsts =
                PICTURES.mapBatches(frame, 3, PICTURES, batches -> Lazy.map(batches, batch -> batch.slice(0, 1)));
        assertThat(PICTURES.collect(firsts)).extracting(Picture::id).containsExactly(0L, 3L, 6L, 7L, 10L, 13L);
    }

    @Test
    void aPartitionOfManyChunksKeepsItsRows(@TempDir Path temp) {
        int rows = 150_000;
        Dataset<Row> frame =
                PICTURES.toDataFrame(spark, spark.range(0, rows, 1, 1).javaRDD().map(Picture::of));
        frame.write().format("sheaf").option("shardSize", "1m").save(temp.toString());

        List<Long> ids = PICTURES.records(
                        spark.read().format("sheaf").load(temp.toString()).coalesce(1))
                .filter(picture -> picture.image()[0][0] == (float) picture.id()
                        && picture.size() == Picture.of(picture.id()).size())
                .map(Picture::id)
                .collect();

        assertThat(ids)
                .isEqualTo(java.util.stream.LongStream.range(0, rows).boxed().toList());
        assertThat(temp.toFile().list((folder, name) -> name.endsWith(".arrow")))
                .hasSize(3);
    }
}
