package dev.sheaf.tests.ipc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Sheaf;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.tests.support.Python;
import dev.sheaf.tests.support.SmallHeap;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole tables that pyarrow wrote as one record batch, read in a heap of 256 MB. Each value follows from its row. */
@Tag("python")
class GiantBatchTest {
    private static final String PRELUDE = """
            import sys, numpy as np, pyarrow as pa
            def save(name, table, compression):
                new = pa.ipc.new_stream if name.endswith('s') else pa.ipc.new_file
                options = pa.ipc.IpcWriteOptions(compression=compression, allow_64bit=True)
                with new(f'{sys.argv[1]}/{name}', table.schema, options=options) as out:
                    out.write_table(table)
            def documents(rows, long):
                return pa.table({
                    'id': np.arange(rows),
                    'text': [None if i % 7 == 3 else chr(97 + i % 26) * (long if 500 <= i < 1500 else i % 40) + str(i)
                             for i in range(rows)],
                    'tokens': pa.array([range(i, i + i % 9) for i in range(rows)], pa.list_(pa.int32())),
                    'flag': [None if i % 5 == 0 else i % 3 == 0 for i in range(rows)],
                    'label': pa.array([f'label {i % 100}' for i in range(rows)]).dictionary_encode()})
            """;

    @TempDir
    Path folder;

    record Document(
            long id,
            @Nullable String text,
            @Ragged int[] tokens,
            @Nullable Boolean flag,
            String label) {}

    record Embedding(long id, @Tensor(shape = 768) float[] vector) {}

    @Test
    void aFewRowsMayHoldMoreThanTheHeap() throws Exception {
        Python.run(PRELUDE + """
                table = documents(70_001, 330_000)
                save('plain.arrow', table, None)
                save('lz4.arrows', table, 'lz4')
                save('zstd.arrow', table, 'zstd')
                """, folder);

        assertThat(SmallHeap.run(Documents.class, folder, files(330_000, "plain.arrow", "lz4.arrows", "zstd.arrow")))
                .hasSize(6)
                .containsOnly("70001");
    }

    @Test
    void viewsMayPointAnywhere() throws Exception {
        Python.run(PRELUDE + """
                table = documents(40_001, 100_000)
                order = np.random.default_rng(1).permutation(len(table))
                back = np.argsort(order)
                text = table['text'].take(order).combine_chunks().cast(pa.string_view())
                present, views, *data = text.buffers()
                views = np.frombuffer(views, 'V16', len(text))[back]
                present = table['text'].is_valid().combine_chunks().buffers()[1]
                text = pa.Array.from_buffers(pa.string_view(), len(text), [present, pa.py_buffer(views.tobytes()), *data])
                lists = table['tokens'].take(order).combine_chunks()
                tokens = pa.ListViewArray.from_arrays(lists.offsets.take(back), lists.value_lengths().take(back), lists.values)
                table = table.set_column(1, 'text', text).set_column(2, 'tokens', tokens)
                table.validate(full=True)
                save('plain.arrows', table, None)
                save('lz4.arrow', table, 'lz4')
                save('zstd.arrows', table, 'zstd')
                """, folder);

        assertThat(SmallHeap.run(Documents.class, folder, files(100_000, "plain.arrows", "lz4.arrow", "zstd.arrows")))
                .hasSize(6)
                .containsOnly("40001");
    }

    @Test
    void aFewCodesMayStandForMoreThanTheHeap() throws Exception {
        Python.run(
                PRELUDE
                        + "save('coded.arrow', pa.table({'x': pa.DictionaryArray.from_arrays([0] * 6000, [bytes(50_000)])}), None)",
                folder);

        assertThat(SmallHeap.run(Reading.class, folder, folder.resolve("coded.arrow")))
                .containsExactly("6000 rows", "6000 rows");
    }

    @Test
    void manyCompressedColumnsShareTheHeap() throws Exception {
        Python.run(PRELUDE + """
                table = pa.table({f'c{i}': np.arange(32_768) // 1000 + i for i in range(1200)})
                save('lz4.arrow', table, 'lz4')
                save('zstd.arrow', table, 'zstd')
                """, folder);

        assertThat(SmallHeap.run(Columns.class, folder, files(1200, "lz4.arrow", "zstd.arrow")))
                .containsExactly("32768", "32768");
    }

    @Test
    @Tag("large")
    void oneBufferMayPassTwoGibibytes() throws Exception {
        Python.run(PRELUDE + """
                rows = 750_000
                values = (np.arange(rows, dtype='f4')[:, None] // 16 + np.arange(768, dtype='f4')).ravel()
                table = pa.table({'id': np.arange(rows), 'vector': pa.FixedSizeListArray.from_arrays(values, 768)})
                save('plain.arrow', table, None)
                save('lz4.arrows', table, 'lz4')
                """, folder);

        assertThat(Files.size(folder.resolve("plain.arrow"))).isGreaterThan(1L << 31);
        assertThat(SmallHeap.run(Embeddings.class, folder, files(768, "plain.arrow", "lz4.arrows")))
                .hasSize(4)
                .containsOnly("750000");
    }

    private Object[] files(int size, String... names) {
        return Stream.concat(Stream.of(size), Stream.of(names).map(folder::resolve))
                .toArray();
    }

    private static List<Path> paths(String[] arguments) {
        return Stream.of(arguments).skip(1).map(Path::of).toList();
    }

    /** Checks each row against its index, and prints how many there were. */
    private static <R> void check(Iterable<R> rows, BiConsumer<R, Integer> check) {
        int index = 0;
        for (R row : rows) {
            check.accept(row, index++);
        }
        System.out.println(index);
    }

    private static void require(boolean equal, int row) {
        if (!equal) {
            throw new AssertionError("row " + row + " differs");
        }
    }

    static final class Documents {
        public static void main(String[] arguments) throws IOException {
            int longText = Integer.parseInt(arguments[0]);
            BiConsumer<Document, Integer> check = (row, i) -> {
                String letters = Character.toString('a' + i % 26).repeat(i >= 500 && i < 1500 ? longText : i % 40);
                require(row.id() == i && row.label().equals("label " + i % 100), i);
                require(Objects.equals(row.text(), i % 7 == 3 ? null : letters + i), i);
                require(
                        Arrays.equals(
                                row.tokens(), IntStream.range(i, i + i % 9).toArray()),
                        i);
                require(Objects.equals(row.flag(), i % 5 == 0 ? null : i % 3 == 0), i);
            };
            for (Path path : paths(arguments)) {
                try (var data = GiantBatchTest_DocumentArrow.open(path);
                        var reader = GiantBatchTest_DocumentArrow.reader(FileChannel.open(path))) {
                    check(data, check);
                    check(reader, check);
                    check.accept(data.get(1234), 1234);
                }
            }
        }
    }

    static final class Columns {
        public static void main(String[] arguments) {
            for (Path path : paths(arguments)) {
                try (var data = Sheaf.open(path)) {
                    long rows = 0;
                    for (var batch : data.batches(1000)) {
                        Map<String, Object> row = batch.get(batch.size() - 1);
                        for (int column = 0; column < Integer.parseInt(arguments[0]); column++) {
                            require(row.get("c" + column).equals(rows / 1000 + column), (int) rows);
                        }
                        rows += batch.size();
                    }
                    System.out.println(rows);
                }
            }
        }
    }

    static final class Embeddings {
        public static void main(String[] arguments) throws IOException {
            BiConsumer<Embedding, Integer> check = (row, i) -> {
                require(row.id() == i, i);
                for (int at = 0; at < row.vector().length; at++) {
                    require((int) row.vector()[at] == i / 16 + at, i);
                }
            };
            for (Path path : paths(arguments)) {
                try (var data = GiantBatchTest_EmbeddingArrow.open(path);
                        var reader = GiantBatchTest_EmbeddingArrow.reader(FileChannel.open(path))) {
                    check(data, check);
                    check(reader, check);
                    new Random(1).ints(100, 0, (int) data.size()).forEach(i -> check.accept(data.get(i), i));
                }
            }
        }
    }
}
