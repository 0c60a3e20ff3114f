package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static dev.sheaf.tests.reading.Reads.form;
import static dev.sheaf.tests.reading.Reads.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sheaf.Sheaf;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.tests.support.Shared;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The types that files get when no record is given. */
@Tag("python")
class InferenceTest {
    private static Type typeOf(Path path, String column) {
        try (var data = Sheaf.open(path)) {
            StructType type = data.batch(0, data.size()).schema();
            return type.members().get(type.indexOf(column)).type().nonNull();
        }
    }

    @Test
    void tensorsKeepShapesNamesAndUnits() {
        assertEquals(TensorType.of(DType.FLOAT32, 2, 3).withAxes("h", "w"), typeOf(form("named_permuted"), "x"));
        assertEquals(TensorType.of(DType.FLOAT32, Tensor.ANY, 3), typeOf(form("matrix_varying_permuted"), "x"));
        assertEquals(TensorType.of(DType.FLOAT32, Tensor.ANY, 3), typeOf(form("matrix_array2d"), "x"));
        assertEquals(TensorType.of(DType.FLOAT32, 2, 3), typeOf(form("matrix_array2d_old"), "x"));
        assertEquals(TensorType.of(DType.FLOAT64, 2).withUnit("℃"), typeOf(form("celsius"), "x"));
        assertEquals("list<float32(2, 3)?>", typeOf(form("tensor_lists"), "x").toString());
    }

    @Test
    void aTensorWithANullElementIsLists() {
        assertEquals(
                "[[1.0, null, 3.0], [4.0, 5.0, 6.0]]",
                all(Sheaf.open(form("null_element"))).get(2).get("x").toString());
    }

    @Test
    void aTensorWithUnreadableMetadataIsItsStorage() {
        assertEquals("list<float32?>", typeOf(form("ray_other_pickle"), "x").toString());
    }

    @Test
    void categoriesKeepTheirOrder() {
        assertEquals(new CategoryType(List.of("HIGH", "never used", "low"), true), typeOf(form("dictionary"), "x"));
        assertEquals(new CategoryType(List.of("high", "junk", "low"), false), typeOf(form("labels"), "one"));
        assertEquals("[low, null, high]", show(Sheaf.open(form("labels")), row -> row.get("one")));
    }

    @Test
    void mediaKeepTheirKind() {
        StructType image = (StructType) typeOf(Shared.path("public/hf-lerobot-pusht"), "observation.image");
        assertEquals("Image", image.name());
    }

    @Test
    void publicParquetFilesReadWhole() throws IOException {
        try (Stream<Path> files = Files.list(Shared.path("public/parquet-testing"))) {
            List<Path> parquet =
                    files.filter(file -> file.toString().endsWith(".parquet")).toList();
            assertThat(parquet).hasSizeGreaterThan(30).allSatisfy(file -> {
                var data = Sheaf.open(file);
                assertEquals(data.size(), all(data).size());
            });
        }
    }

    @Test
    void timesKeepUnitsAndZones() {
        assertEquals(new TimeType(TimeType.Kind.INSTANT, 3, "Asia/Tokyo"), typeOf(form("times_ms"), "zoned"));
        assertEquals(TimeType.of(TimeType.Kind.DATE), typeOf(form("times_ms"), "day"));
    }

    @Test
    void shardsThatDifferLoseNothing() {
        assertEquals(
                "[{n=1, note=null, kind=x, late=null}, {n=1099511627776, note=hi, kind=y, late=true}]",
                all(Sheaf.open(Reads.forms().resolve("drifting"))).toString());
    }

    @Test
    void partitionsAreColumns() {
        List<Map<String, Object>> rows = all(Sheaf.open(Reads.forms().resolve("partitioned")));
        assertEquals(
                List.of(
                        "{id=0, year=9, city=a/b c+é}",
                        "{id=1, year=9, city=null}",
                        "{id=2, year=10, city=x}",
                        "{id=3, year=10, city=x}"),
                rows.stream().map(Object::toString).sorted().toList());
    }
}
