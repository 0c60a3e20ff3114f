package dev.sheaf.tests.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Sheaf;
import dev.sheaf.tests.support.Shared;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** pyarrow reads each Parquet file and saves what it saw as Arrow. Sheaf must see the same in both. */
@Tag("python")
class ReadsLikePyarrowTest {
    @TempDir
    Path folder;

    private void assertMatchesTwin(Path file) {
        Path twin = folder.resolve(file.getFileName() + ".arrows");
        assertThat(Stored.describe(file)).as("%s", file).isEqualTo(Stored.describe(twin));
        Stored.assertSameValues(file, twin);
        Stored.assertSameRows(file.toString(), rows(file), rows(twin));
    }

    private static List<Object> rows(Path file) {
        try (var data = Sheaf.open(file)) {
            return data.stream().map(ReadsLikePyarrowTest::comparable).toList();
        }
    }

    private static Object comparable(Object value) {
        if (value instanceof Map<?, ?> map) {
            return comparable(List.copyOf(map.entrySet()));
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return comparable(Arrays.asList(entry.getKey(), entry.getValue()));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(ReadsLikePyarrowTest::comparable).toList();
        }
        return value instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : value;
    }

    @Test
    void publicFiles() throws Exception {
        List<Path> files = new ArrayList<>(Pyarrow.parquetFiles(Shared.path("public/parquet-testing")));
        files.addAll(Pyarrow.parquetFiles(Shared.path("public/hf-g1-parquet")));
        files.addAll(Pyarrow.parquetFiles(Shared.path("inputs/same")));
        // pyarrow refuses it; OddFilesTest has its values.
        files.removeIf(file -> file.endsWith("incorrect_map_schema.parquet"));
        Pyarrow.run("""
                for file in map(pathlib.Path, sys.argv[2:]):
                    save_arrow(pq.ParquetFile(file).read(), folder / (file.name + ".arrows"))
                """, Stream.concat(Stream.of(folder), files.stream()).toArray());
        assertThat(files).hasSizeGreaterThan(40).allSatisfy(this::assertMatchesTwin);
    }

    @Test
    void everyTypeEncodingAndCodecAcrossPagesAndRowGroups() throws Exception {
        Pyarrow.run("""
                def encoded(data, by_type):
                    pq.write_table(data.slice(0, 0), folder / "schema")
                    columns = pq.ParquetFile(folder / "schema").schema
                    chosen = {c.path: by_type[c.physical_type] for c in columns if c.physical_type in by_type}
                    del chosen["label"], chosen["no_label"]  # pyarrow reads a dictionary from plain or dictionary pages only
                    return dict(use_dictionary=False, column_encoding=chosen)

                split = dict.fromkeys(["INT32", "INT64", "FLOAT", "DOUBLE", "FIXED_LEN_BYTE_ARRAY"], "BYTE_STREAM_SPLIT")
                delta = dict(INT32="DELTA_BINARY_PACKED", INT64="DELTA_BINARY_PACKED", BOOLEAN="RLE",
                             BYTE_ARRAY="DELTA_BYTE_ARRAY", FIXED_LEN_BYTE_ARRAY="DELTA_BYTE_ARRAY")
                for seed, codec in enumerate(["none", "snappy", "zstd", "gzip", "lz4", "brotli"]):
                    data = table(seed, 500)
                    options = [
                        dict(dictionary_pagesize_limit=300),
                        dict(use_dictionary=False, store_decimal_as_integer=True),
                        encoded(data, delta),
                        encoded(data, split | dict(BYTE_ARRAY="DELTA_LENGTH_BYTE_ARRAY")),
                        dict(use_deprecated_int96_timestamps=True, use_compliant_nested_type=False, store_schema=False),
                        dict(),
                    ][seed]
                    for version, page in ("1.0", 200), ("2.0", 3000):
                        file = folder / f"{codec}-{version}.parquet"
                        pq.write_table(data, file, row_group_size=333, compression=codec, data_page_version=version,
                                       data_page_size=page, write_batch_size=37, write_page_checksum=True, **options)
                        save_arrow(pq.read_table(file), folder / (file.name + ".arrows"))
                """, folder);
        assertThat(Pyarrow.parquetFiles(folder)).hasSize(12).allSatisfy(this::assertMatchesTwin);
    }
}
