package dev.sheaf.tests.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.internal.io.Formats;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Sink;
import dev.sheaf.spi.Source;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sheaf turns pyarrow's Arrow files into Parquet, and the Python tools compare the two. */
@Tag("python")
class PyarrowReadsSheafTest {
    @TempDir
    Path folder;

    private void convert(String name, Compression compression) throws IOException {
        Path arrow = folder.resolve(name + ".arrows");
        Path parquet = folder.resolve(name + ".parquet");
        Source source = Stored.open(arrow);
        try (FileChannel out = FileChannel.open(parquet, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Sink sink = Formats.forExtension("parquet").create("parquet", out, source.schema(), compression);
            for (StructData chunk : Stored.chunks(source, Selection.ALL)) {
                // Two slices, so that offsets start above 0.
                sink.write((StructData) chunk.slice(0, chunk.rows() / 3));
                sink.write((StructData) chunk.slice(chunk.rows() / 3, chunk.rows()));
            }
            sink.finish();
            assertThat(sink.bytes()).isEqualTo(out.size());
        }
    }

    @Test
    void everyTypeWithItsMetadataAndStatistics() throws Exception {
        Pyarrow.run("""
                for seed in range(3):
                    data = table(100 + seed, 500)
                    save_arrow(data, folder / f"{seed}.arrows", 170)
                # polars has no decimal256.
                data = data.select([f.name for f in data.schema if "decimal256" not in str(f.type)])
                save_arrow(data, folder / "polars.arrows")
                pq.write_table(data, folder / "polars-theirs")
                """, folder);
        convert("polars", Compression.ZSTD);
        for (Compression compression : Compression.values()) {
            String name = String.valueOf(List.of(Compression.values()).indexOf(compression));
            convert(name, compression);
            Stored.assertSameValues(folder.resolve(name + ".parquet"), folder.resolve(name + ".arrows"));
        }
        Pyarrow.run("""
                import duckdb, polars, pandas
                for seed, codec in enumerate(["UNCOMPRESSED", "LZ4", "ZSTD"]):
                    file = folder / f"{seed}.parquet"
                    wanted = pa.ipc.open_stream(folder / f"{seed}.arrows").read_all()
                    found = pq.read_table(file, page_checksum_verification=True)
                    for field in wanted.schema:
                        assert found.field(field.name) == field, (found.field(field.name), field)
                        assert found[field.name].equals(wanted[field.name]), field
                    assert found.schema.metadata == wanted.schema.metadata
                    assert found.field("label").metadata == {b"note": b"label"}

                    pq.write_table(wanted, folder / "theirs")
                    ours, theirs = (pq.read_metadata(f).row_group(0) for f in (file, folder / "theirs"))
                    bounded = 0
                    for i in range(len(LEAVES)):
                        a, b = ours.column(i).statistics, theirs.column(i).statistics
                        assert ours.column(i).compression == codec and a.null_count == b.null_count
                        if a.has_min_max:
                            assert (a.min_raw, a.max_raw) == (b.min_raw, b.max_raw), (a, b)
                            bounded += 1
                    assert bounded == 18, bounded

                    labels = pandas.read_parquet(file, columns=["label"])["label"]
                    assert list(labels.cat.categories) == LABELS and labels.cat.ordered
                    wide = [f.name for f in wanted.schema if "decimal256" in str(f.type)]
                    for f, copy in (file, "a"), (folder / "theirs", "b"):
                        duckdb.sql(f"create or replace table {copy} as select * exclude ({','.join(wide)}) from read_parquet('{f}')")
                    # DuckDB makes doubles of these, and wrong ones from pyarrow's file.
                    for (a,), b in zip(duckdb.sql(f"select {wide[0]} from read_parquet('{file}')").fetchall(), wanted[wide[0]].to_pylist()):
                        assert a is b is None or abs(a / float(b) - 1) < 1e-9, (a, b)
                    assert duckdb.sql("select count(*) from (from a except all from b)").fetchone() == (0,)
                    assert duckdb.sql("select count(*) from a").fetchone() == (500,)
                ours, theirs = (polars.read_parquet(folder / name) for name in ("polars.parquet", "polars-theirs"))
                for name in theirs.columns:
                    assert ours[name].dtype == theirs[name].dtype and ours[name].to_list() == theirs[name].to_list(), name
                """, folder);
    }

    @Test
    void manyPagesRowGroupsAndChunks() throws Exception {
        Pyarrow.run("""
                random = np.random.default_rng(7)
                rows = 1_100_000
                offsets = np.concatenate([[0], random.integers(0, 5, rows).cumsum()]).astype("i4")
                items = pa.array(random.integers(0, 1000, offsets[-1], dtype="i2"), mask=random.random(offsets[-1]) < 0.1)
                codes = pa.array(random.integers(0, 3000, rows, dtype="i4"), mask=random.random(rows) < 0.3)
                save_arrow(pa.table(dict(
                    id=np.arange(rows),
                    flag=random.random(rows) < 0.5,
                    list=pa.ListArray.from_arrays(offsets, items),
                    text=codes.cast(pa.string()),
                    label=pa.DictionaryArray.from_arrays(codes, [f"label {i}" for i in range(3000)]),
                )), folder / "big.arrows")
                """, folder);
        convert("big", Compression.ZSTD);
        Pyarrow.run("""
                wanted = pa.ipc.open_stream(folder / "big.arrows").read_all()
                assert pq.read_metadata(folder / "big.parquet").num_row_groups == 2
                assert pq.read_table(folder / "big.parquet").equals(wanted)
                pq.write_table(wanted, folder / "theirs.parquet", dictionary_pagesize_limit=200_000)
                """, folder);
        // Through Sheaf's reader, whose chunks end inside pages, and back to pyarrow.
        for (String name : List.of("big", "theirs")) {
            Source source = Stored.open(folder.resolve(name + ".parquet"));
            assertThat(source.parts().get(0).chunkRows()).hasSizeGreaterThan(5);
            Stored.saveAsArrow(source, folder.resolve(name + "-back.arrows"));
        }
        Pyarrow.run("""
                wanted = pa.ipc.open_stream(folder / "big.arrows").read_all()
                for name in "big", "theirs":
                    assert pa.ipc.open_stream(folder / f"{name}-back.arrows").read_all().equals(wanted), name
                """, folder);
    }
}
