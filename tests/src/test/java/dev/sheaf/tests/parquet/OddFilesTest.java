package dev.sheaf.tests.parquet;

import static dev.sheaf.tests.parquet.Forge.bytes;
import static dev.sheaf.tests.parquet.Forge.dictionary;
import static dev.sheaf.tests.parquet.Forge.group;
import static dev.sheaf.tests.parquet.Forge.ints;
import static dev.sheaf.tests.parquet.Forge.levels;
import static dev.sheaf.tests.parquet.Forge.optional;
import static dev.sheaf.tests.parquet.Forge.page;
import static dev.sheaf.tests.parquet.Forge.repeated;
import static dev.sheaf.tests.parquet.Forge.required;
import static dev.sheaf.tests.parquet.Forge.runs;
import static org.apache.parquet.format.CompressionCodec.UNCOMPRESSED;
import static org.apache.parquet.format.Encoding.PLAIN;
import static org.apache.parquet.format.Encoding.RLE_DICTIONARY;
import static org.apache.parquet.format.FieldRepetitionType.OPTIONAL;
import static org.apache.parquet.format.FieldRepetitionType.REPEATED;
import static org.apache.parquet.format.Type.BYTE_ARRAY;
import static org.apache.parquet.format.Type.FIXED_LEN_BYTE_ARRAY;
import static org.apache.parquet.format.Type.INT32;
import static org.apache.parquet.format.Type.INT96;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import dev.sheaf.tests.support.Shared;
import dev.sheaf.tests.support.SmallHeap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.SchemaElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sound files in shapes that pyarrow does not write. */
class OddFilesTest {
    @TempDir
    Path folder;

    private Path save(Forge file) throws IOException {
        return Files.write(Files.createTempFile(folder, "odd", ".parquet"), file.build());
    }

    private static List<Object> column(Path file, String name) {
        try (var data = Sheaf.open(file, ReadOptions.defaults().columns(name))) {
            return data.stream().map(row -> row.get(name)).toList();
        }
    }

    @Test
    void hadoopIsNotOnTheClassPath() {
        assertThat(getClass().getResource("/org/apache/hadoop/conf/Configuration.class"))
                .isNull();
        assertThat(System.getProperty("java.class.path"))
                .contains("parquet-format-structures")
                .doesNotContain("hadoop");
    }

    @Test
    void aMapWhoseKeyIsMarkedOptional() {
        assertThat(column(Shared.path("public/parquet-testing/incorrect_map_schema.parquet"), "my_map"))
                .containsExactly(List.of(Map.entry("parent", "another"), Map.entry("name", "report")));
    }

    @Test
    void aListThatGoesOnInTheNextPage() throws IOException {
        Path file = save(Forge.of(
                2,
                repeated("x", INT32),
                page(2, PLAIN, levels(1, 0, 1, 1), levels(2, 1), ints(1, 2)),
                page(0, PLAIN),
                page(2, PLAIN, levels(1, 1, 1, 0), levels(2, 1), ints(3, 4))));
        assertThat(column(file, "x")).containsExactly(List.of(1, 2, 3), List.of(4));
    }

    @Test
    void levelsPackedHighestBitFirst() throws IOException {
        // The levels 2, 0, 1, 2 and 2.
        Forge.Page page = page(5, PLAIN, bytes(0b10_00_01_10, 0b10_000000), ints(1, 2, 3));
        page.header().data_page_header.setDefinition_level_encoding(Encoding.BIT_PACKED);
        Path file =
                save(new Forge(5, 1, group("x", OPTIONAL, 1), optional("a", INT32)).column(INT32, UNCOMPRESSED, page));
        assertThat(column(file, "x")).hasToString("[{a=1}, null, {a=null}, {a=2}, {a=3}]");
    }

    @Test
    void theNameOfAnOldListsRepeatedGroupDecidesWhetherItIsTheItem() throws IOException {
        Map<String, String> rows = Map.of("array", "[[{a=7}]]", "x_tuple", "[[{a=7}]]", "bag", "[[7]]");
        for (var row : rows.entrySet()) {
            SchemaElement list = group("x", OPTIONAL, 1).setConverted_type(ConvertedType.LIST);
            Path file = save(new Forge(1, 1, list, group(row.getKey(), REPEATED, 1), required("a", INT32))
                    .column(INT32, UNCOMPRESSED, page(1, PLAIN, levels(1, 0), levels(1, 2), ints(7))));
            assertThat(column(file, "x")).hasToString(row.getValue());
        }
    }

    @Test
    void sparksInt96IsAnInstantOfAnyYear() throws IOException {
        Path file = save(Forge.of(2, required("x", INT96), page(2, PLAIN, ints(1000, 0, 5_373_484, 1000, 0, 1_721_426)))
                .withMetadata("org.apache.spark.sql.parquet.row.metadata", "{}"));
        assertThat(column(file, "x"))
                .containsExactly(
                        Instant.parse("9999-12-31T00:00:00.000001Z"), Instant.parse("0001-01-01T00:00:00.000001Z"));
    }

    @Test
    void decimalsOfVaryingLengthFromADictionaryAndFromPlainPages() throws IOException {
        SchemaElement decimal = required("x", BYTE_ARRAY)
                .setConverted_type(ConvertedType.DECIMAL)
                .setPrecision(9)
                .setScale(2);
        Forge.Page entries = dictionary(2, ints(1), bytes(0xff), ints(2), bytes(1, 0));
        Forge.Page codes = page(2, RLE_DICTIONARY, bytes(1), runs(1, 1, 1, 0));
        assertThat(column(save(Forge.of(2, decimal, entries, codes)), "x")).hasToString("[2.56, -0.01]");
        assertThat(column(save(Forge.of(3, decimal, entries, codes, page(1, PLAIN, ints(1), bytes(5)))), "x"))
                .hasToString("[2.56, -0.01, 0.05]");
    }

    @Test
    void aDamagedColumnDoesNotSpoilTheOthers() throws IOException {
        Path file = save(new Forge(1, 2, required("bad", INT32), required("good", INT32))
                .column(INT32, CompressionCodec.ZSTD, page(1, PLAIN, ints(0)))
                .column(INT32, UNCOMPRESSED, page(1, PLAIN, ints(7))));
        assertThat(column(file, "good")).containsExactly(7);
        assertThatThrownBy(() -> column(file, "bad"))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("'bad'");
    }

    @Test
    void aStructWithNoChosenFieldKeepsItsNulls() throws IOException {
        Path file = save(new Forge(2, 1, group("x", OPTIONAL, 1), required("a", INT32))
                .column(INT32, UNCOMPRESSED, page(2, PLAIN, levels(1, 0, 1, 1))));
        List<StructData> chunks = Stored.chunks(Stored.open(file), new Selection(Map.of(0, new Selection(Map.of()))));
        assertThat(Stored.column(chunks, 0)).hasToString("[null, []]");
    }

    @Test
    void aHadoopLz4BlockInSeveralPieces() throws IOException {
        // One total of 8 bytes, then twice a stored size and four literals.
        byte[] pieces = bytes(0, 0, 0, 8, 0, 0, 0, 5, 0x40, 1, 0, 0, 0, 0, 0, 0, 5, 0x40, 2, 0, 0, 0);
        Path file = save(new Forge(2, 1, required("x", INT32))
                .column(INT32, CompressionCodec.LZ4, page(2, PLAIN, pieces).claiming(8)));
        assertThat(column(file, "x")).containsExactly(1, 2);
    }

    @Test
    void aRowGroupLargerThanTheHeap() throws Exception {
        Forge.Page[] pages = new Forge.Page[400];
        Arrays.fill(pages, page(16, PLAIN, Forge.zstdOfZeros(1)).claiming(1 << 20));
        Path file =
                save(new Forge(400 * 16, 1, required("x", FIXED_LEN_BYTE_ARRAY).setType_length(1 << 16))
                        .column(FIXED_LEN_BYTE_ARRAY, CompressionCodec.ZSTD, pages));
        assertThat(SmallHeap.run(Outcome.class, folder, file)).containsExactly(Outcome.READ);
    }

    @Test
    void aSmallDictionaryThatStandsForMoreThanTheHeap() throws Exception {
        Path file = save(Forge.of(
                6000,
                required("x", BYTE_ARRAY),
                dictionary(1, ints(100_000), new byte[100_000]),
                page(6000, RLE_DICTIONARY, bytes(1), runs(6000, 0))));
        assertThat(SmallHeap.run(Outcome.class, folder, file)).containsExactly(Outcome.READ);
    }
}
