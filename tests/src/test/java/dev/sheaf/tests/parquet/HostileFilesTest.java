package dev.sheaf.tests.parquet;

import static dev.sheaf.tests.parquet.Forge.bytes;
import static dev.sheaf.tests.parquet.Forge.dictionary;
import static dev.sheaf.tests.parquet.Forge.group;
import static dev.sheaf.tests.parquet.Forge.ints;
import static dev.sheaf.tests.parquet.Forge.join;
import static dev.sheaf.tests.parquet.Forge.levels;
import static dev.sheaf.tests.parquet.Forge.optional;
import static dev.sheaf.tests.parquet.Forge.page;
import static dev.sheaf.tests.parquet.Forge.repeated;
import static dev.sheaf.tests.parquet.Forge.required;
import static dev.sheaf.tests.parquet.Forge.runs;
import static dev.sheaf.tests.parquet.Forge.steps;
import static dev.sheaf.tests.parquet.Forge.varint;
import static org.apache.parquet.format.Encoding.DELTA_BINARY_PACKED;
import static org.apache.parquet.format.Encoding.DELTA_BYTE_ARRAY;
import static org.apache.parquet.format.Encoding.PLAIN;
import static org.apache.parquet.format.Encoding.RLE_DICTIONARY;
import static org.apache.parquet.format.Type.BYTE_ARRAY;
import static org.apache.parquet.format.Type.FIXED_LEN_BYTE_ARRAY;
import static org.apache.parquet.format.Type.INT32;
import static org.apache.parquet.format.Type.INT96;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.sheaf.tests.support.SmallHeap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.parquet.format.ColumnCryptoMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.EncryptionWithFooterKey;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.SizeStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small files that lie or ask for much, read in a heap of 256 MB. */
class HostileFilesTest {
    private static final int HUGE = 2_000_000_000;

    @TempDir
    Path folder;

    private final Map<Path, String> expected = new LinkedHashMap<>();

    @Test
    void eachIsRefusedWithItsCause() throws Exception {
        footers();
        schemas();
        pages();
        codecs();
        multipliers();
        values();

        Iterator<String> outcomes = SmallHeap.run(
                        Outcome.class, folder, expected.keySet().toArray())
                .iterator();

        assertSoftly(softly -> expected.forEach((file, cause) ->
                softly.assertThat(outcomes.next()).as("%s", file).containsPattern(cause)));
    }

    private void footers() throws IOException {
        // Thrift's field headers: 0x29 is the list of the schema, 0x68 the writer's name, 0xf? is unknown.
        expect("BadFile.*footer is damaged", Forge.withFooter(bytes(0x29, 0xfc), varint(90_000_000)));
        expect("BadFile.*footer is damaged", Forge.withFooter(bytes(0x68), varint(90_000_000)));
        for (int nested : new int[] {0xfc, 0x19, 0x1a}) {
            byte[] deep = new byte[200_000];
            Arrays.fill(deep, (byte) nested);
            expect("BadFile.*footer is damaged", Forge.withFooter(bytes(0xf0 | nested), deep));
        }
        expect("Limit.*footer would take", Forge.withFooter(bytes(0xf9, 0xfc), varint(3_000_000), new byte[3_000_000]));
        expect(
                "BadFile.*footer claims 2000000000 bytes",
                join(bytes('P', 'A', 'R', '1'), ints(HUGE), bytes('P', 'A', 'R', '1')));
        expect("Unsupported.*encrypted", join(bytes('P', 'A', 'R', 'E'), new byte[40], bytes('P', 'A', 'R', 'E')));
        expect(
                "Unsupported.*'x'.*encrypted",
                one().withColumn(
                                0,
                                column -> column.setCrypto_metadata(ColumnCryptoMetaData.ENCRYPTION_WITH_FOOTER_KEY(
                                        new EncryptionWithFooterKey()))));
        expect("Unsupported.*another file", one().withColumn(0, column -> column.setFile_path("part-0.parquet")));
        expect(
                "BadFile.*'x'.*bytes at 1000000",
                one().withColumn(0, column -> column.meta_data.setData_page_offset(1_000_000)));
        expect(
                "BadFile.*columns claim more bytes",
                one().withColumn(0, column -> column.meta_data.setTotal_compressed_size(1000)));
        expect("Limit.*more rows and values", Forge.of(Long.MAX_VALUE, required("x", INT32), page(1, PLAIN, ints(7))));
        expect("BadFile.*claims -1 rows", Forge.of(-1, required("x", INT32)));
        expect("BadFile.*0 columns, but the schema has 1", new Forge(1, 1, required("x", INT32)));
    }

    private void schemas() throws IOException {
        SchemaElement[] deep = new SchemaElement[20_000];
        Arrays.fill(deep, group("g", FieldRepetitionType.OPTIONAL, 1));
        expect("Limit.*nests deeper", new Forge(0, 1, deep));
        SchemaElement[] wide = new SchemaElement[100_001];
        Arrays.fill(wide, required("x", INT32));
        expect("Limit.*100002 fields", new Forge(0, wide.length, wide));
        expect("BadFile.*ends inside a group", new Forge(0, HUGE, required("x", INT32)));
        expect(
                "BadFile.*negative width",
                Forge.of(0, required("x", FIXED_LEN_BYTE_ARRAY).setType_length(-1)));
        expect("BadFile.*not Base64", one().withMetadata("ARROW:schema", "?"));
        expect("BadFile.*schema", one().withMetadata("ARROW:schema", "/".repeat(64)));
        Field pairs = new Field(
                "x",
                FieldType.notNullable(new ArrowType.FixedSizeList(2)),
                List.of(Field.notNullable("item", new ArrowType.Int(32, true))));
        expect(
                "BadFile.*has 1 elements.*size at 2",
                Forge.of(1, repeated("x", INT32), page(1, PLAIN, levels(1, 0), levels(1, 1), ints(7)))
                        .withMetadata(
                                "ARROW:schema",
                                Base64.getEncoder().encodeToString(new Schema(List.of(pairs)).serializeAsMessage())));
    }

    private void pages() throws IOException {
        SchemaElement number = required("x", INT32);
        SchemaElement list = repeated("x", INT32);
        Forge.Page checked = page(1, PLAIN, ints(7));
        checked.header().setCrc(1);
        expect("BadFile.*'x', rows 0 to 0.*CRC", Forge.of(1, number, checked));
        expect("BadFile.*needs 8 more bytes, and has 4", Forge.of(2, number, page(2, PLAIN, ints(7))));
        expect("BadFile.*more rows than", Forge.of(1, number, page(2, PLAIN, ints(7, 8))));
        expect(
                "BadFile.*fewer rows than",
                Forge.of(2, list, page(2, PLAIN, levels(1, 0, 1, 1), levels(2, 1), ints(7, 8))));
        expect("BadFile.*repetition level 1", Forge.of(1, list, page(1, PLAIN, levels(1, 1), levels(1, 1), ints(7))));
        expect("BadFile.*definition level 9", Forge.of(1, list, page(1, PLAIN, levels(1, 0), levels(1, 9), ints(7))));
        expect("BadFile.*level is 9", Forge.of(1, optional("x", INT32), page(1, PLAIN, levels(1, 9), ints(7))));
        expect("BadFile.*has none", Forge.of(1, number, page(1, RLE_DICTIONARY, bytes(1), runs(1, 0))));
        expect(
                "BadFile.*outside its dictionary",
                Forge.of(1, number, dictionary(1, ints(7)), page(1, RLE_DICTIONARY, bytes(1), runs(1, 1))));
        expect(
                "BadFile.*needs 8000000000 more bytes",
                Forge.of(1, number, dictionary(HUGE, ints(7)), page(1, PLAIN, ints(7))));
        expect(
                "BadFile.*needs 2000000000 more bytes",
                Forge.of(1, required("x", BYTE_ARRAY), page(1, PLAIN, ints(HUGE))));
        expect("BadFile.*delta page", Forge.of(1, number, page(1, DELTA_BINARY_PACKED, bytes(8, 0, 1, 0))));
        expect(
                "BadFile.*share 2000000000 bytes",
                Forge.of(1, required("x", BYTE_ARRAY), page(1, DELTA_BYTE_ARRAY, steps(1, HUGE, 0), steps(1, 0, 0))));
        expect(
                "BadFile.*disagree on the lengths",
                new Forge(1, 1, group("x", FieldRepetitionType.REPEATED, 2), required("a", INT32), required("b", INT32))
                        .column(
                                INT32,
                                CompressionCodec.UNCOMPRESSED,
                                page(1, PLAIN, levels(1, 0), levels(1, 1), ints(7)))
                        .column(INT32, CompressionCodec.UNCOMPRESSED, page(1, PLAIN, levels(1, 0), levels(1, 0))));
    }

    private void codecs() throws IOException {
        expect("Unsupported.*LZO", compressed(CompressionCodec.LZO, ints(7), 4));
        expect("Limit.*page claims 2000000000", compressed(CompressionCodec.ZSTD, ints(7), HUGE));
        expect("BadFile.*cannot hold", compressed(CompressionCodec.SNAPPY, ints(7), 1 << 29));
        // A sound Snappy block of 6,401 bytes, in a page that makes room for 4.
        byte[] copies = new byte[300];
        IntStream.range(0, 100).forEach(i -> System.arraycopy(bytes(0xfe, 1, 0), 0, copies, 3 * i, 3));
        expect(
                "BadFile.*claims 4 bytes, but holds more",
                compressed(CompressionCodec.SNAPPY, join(varint(6401), bytes(0, 7), copies), 4));
        byte[] zeros = Forge.zstdOfZeros(200);
        expect("BadFile.*ZSTD page is damaged", compressed(CompressionCodec.ZSTD, zeros, 4));
        expect("Limit.*half of the heap", compressed(CompressionCodec.ZSTD, zeros, 200 << 20));
        for (CompressionCodec codec : List.of(
                CompressionCodec.GZIP, CompressionCodec.BROTLI, CompressionCodec.LZ4, CompressionCodec.LZ4_RAW)) {
            expect("BadFile.*" + codec + " page", compressed(codec, bytes(0xff, 0xff, 0xff, 1, 2, 3, 4, 5, 6), 40));
        }
    }

    /** Sound encodings that make gigabytes of one row group. */
    private void multipliers() throws IOException {
        String tooLarge = "Limit.*'x'.*would take";
        expect("Limit.*would take", manyDictionaries());
        byte[] oneRow = levels(1, 0, HUGE - 1, 1);
        expect(
                tooLarge,
                Forge.of(
                        1,
                        repeated("x", FIXED_LEN_BYTE_ARRAY).setType_length(0),
                        page(HUGE, PLAIN, oneRow, levels(HUGE, 1))));
        expect(
                tooLarge,
                new Forge(1, 1, group("x", FieldRepetitionType.REPEATED, 1), optional("a", INT32))
                        .column(INT32, CompressionCodec.UNCOMPRESSED, page(HUGE, PLAIN, oneRow, levels(HUGE, 1))));
        expect(
                tooLarge,
                Forge.of(
                        1,
                        repeated("x", INT32),
                        page(HUGE, DELTA_BINARY_PACKED, oneRow, levels(HUGE, 1), steps(HUGE, 0, 1))));
        expect(
                tooLarge,
                Forge.of(1, optional("x", FIXED_LEN_BYTE_ARRAY).setType_length(HUGE), page(1, PLAIN, levels(1, 0))));
        expect(
                tooLarge,
                Forge.of(
                        1,
                        repeated("x", BYTE_ARRAY),
                        dictionary(1, ints(100_000), new byte[100_000]),
                        page(
                                10_000,
                                RLE_DICTIONARY,
                                levels(1, 0, 9999, 1),
                                levels(10_000, 1),
                                bytes(1),
                                runs(10_000, 0))));
        expect(
                tooLarge,
                Forge.of(
                        50_000,
                        required("x", BYTE_ARRAY),
                        page(50_000, DELTA_BYTE_ARRAY, steps(50_000, 0, 1), steps(50_000, 1, 0), new byte[50_000])));
    }

    /** Two hundred columns, each of which stands for 15 MB and says that it holds nothing. */
    private static Forge manyDictionaries() throws IOException {
        SchemaElement[] columns = new SchemaElement[200];
        Arrays.setAll(columns, i -> required("x" + i, BYTE_ARRAY));
        Forge file = new Forge(1500, columns.length, columns);
        for (int i = 0; i < columns.length; i++) {
            file.column(
                            BYTE_ARRAY,
                            CompressionCodec.UNCOMPRESSED,
                            dictionary(1, ints(10_000), new byte[10_000]),
                            page(1500, RLE_DICTIONARY, bytes(1), runs(1500, 0)))
                    .withColumn(
                            i,
                            column -> column.meta_data.setSize_statistics(
                                    new SizeStatistics().setUnencoded_byte_array_data_bytes(0)));
        }
        return file;
    }

    private void values() throws IOException {
        expect(
                "BadFile.*does not fit.*uint8",
                Forge.of(1, required("x", INT32).setConverted_type(ConvertedType.UINT_8), page(1, PLAIN, ints(256))));
        expect(
                "Unsupported.*INT96 timestamp on 9999-12-31",
                Forge.of(1, required("x", INT96), page(1, PLAIN, ints(0, 0, 5_373_484))));
        expect(
                "Unsupported.*(?i)interval",
                Forge.of(
                        1,
                        required("x", FIXED_LEN_BYTE_ARRAY)
                                .setType_length(12)
                                .setConverted_type(ConvertedType.INTERVAL),
                        page(1, PLAIN, ints(1, 2, 3))));
        expect(
                "BadFile.*decimal of 20 bytes",
                Forge.of(
                        1,
                        required("x", BYTE_ARRAY)
                                .setConverted_type(ConvertedType.DECIMAL)
                                .setPrecision(9),
                        page(1, PLAIN, ints(20, 1, 2, 3, 4, 5))));
    }

    private static Forge one() throws IOException {
        return Forge.of(1, required("x", INT32), page(1, PLAIN, ints(7)));
    }

    private static Forge compressed(CompressionCodec codec, byte[] body, int claimedSize) throws IOException {
        return new Forge(1, 1, required("x", INT32))
                .column(INT32, codec, page(1, PLAIN, body).claiming(claimedSize));
    }

    private void expect(String cause, Forge file) throws IOException {
        expect(cause, file.build());
    }

    private void expect(String cause, byte[] file) throws IOException {
        expected.put(Files.write(folder.resolve(expected.size() + ".parquet"), file), cause);
    }
}
