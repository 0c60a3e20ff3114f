package dev.sheaf.tests.loading;

import static dev.sheaf.tests.loading.Items.ids;
import static dev.sheaf.tests.loading.Items.range;
import static dev.sheaf.tests.loading.Items.served;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.BatchIterator;
import dev.sheaf.Dataset;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.spi.Compression;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Spliterator;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatasetTest {
    private static final WriteOptions PLAIN = WriteOptions.defaults();

    @TempDir
    Path folder;

    @ArrowRecord
    record Wide(long id) {}

    @ArrowRecord
    record Narrow(byte id) {}

    @ArrowRecord
    record Picky(long id) {
        Picky {
            if (id == 12) {
                throw new IllegalArgumentException("twelve is taken");
            }
        }
    }

    record Laden(long id, @Tensor(shape = {8}) long[] ballast) {}

    record Illustrated(
            long id,
            String name,

            @ArrowColumn(optional = true) @Tensor(shape = {100_000})
            Optional<byte[]> image) {}

    record Tagged(@Categorical String tag) {}

    /** A view, and the ids that it should hold. */
    private record Modelled(Dataset<Item, ItemBatch> data, List<Long> ids) {
        Modelled pick(Dataset<Item, ItemBatch> view, List<Long> rows) {
            return new Modelled(
                    view, rows.stream().map(row -> ids.get(row.intValue())).toList());
        }
    }

    @Test
    void viewsOfViewsMatchAListHoweverTheyAreRead() {
        Random random = new Random(1);
        try (var numbers = Items.open(folder, 2000);
                var zipped = ItemArrow.open(Items.write(
                        folder.resolve("z.arrow"),
                        5000,
                        5090,
                        PLAIN.compression(Compression.ZSTD).rowsPerBatch(11)))) {
            List<Modelled> views = new ArrayList<>(List.of(
                    new Modelled(numbers.slice(0, 100), range(0, 100)), new Modelled(zipped, range(5000, 5090))));
            for (int trial = 0; trial < 300; trial++) {
                Modelled view = anyView(random, views, numbers);
                check(view, random);
                if (view.ids.size() > 20 && view.ids.size() < 400) {
                    views.add(view);
                }
            }
        }
    }

    private static Modelled anyView(Random random, List<Modelled> views, Dataset<Item, ItemBatch> numbers) {
        Modelled base = views.get(random.nextInt(views.size()));
        int size = base.ids.size();
        switch (random.nextInt(4)) {
            case 0 -> {
                int from = random.nextInt(size + 1);
                int to = from + random.nextInt(size - from + 1);
                return base.pick(base.data.slice(from, to), range(from, to));
            }
            case 1 -> {
                long[] rows = random.longs(random.nextInt(50), 0, size).toArray();
                return base.pick(
                        base.data.select(rows), Arrays.stream(rows).boxed().toList());
            }
            case 2 -> {
                // A split depends on the size alone, so plain numbers tell which rows it takes.
                return base.pick(
                        base.data.split(0.3, 5).train(),
                        ids(numbers.slice(0, size).split(0.3, 5).train()));
            }
            default -> {
                Modelled other = views.get(random.nextInt(views.size()));
                return new Modelled(base.data.concat(other.data), Items.flat(List.of(base.ids, other.ids)));
            }
        }
    }

    private static void check(Modelled view, Random random) {
        Dataset<Item, ItemBatch> data = view.data;
        int size = view.ids.size();
        assertThat(data.size()).isEqualTo(size);
        assertThat(served(data.chunks())).isEqualTo(view.ids);
        assertThat(data).map(Item::checkedId).isEqualTo(view.ids);
        assertThat(data.stream().parallel().map(Item::checkedId).toList()).isEqualTo(view.ids);
        assertThat(served(data.batches(1 + random.nextInt(50)))).isEqualTo(view.ids);
        assertThat(range(0, size).stream().map(row -> data.get(row).checkedId()).toList())
                .isEqualTo(view.ids);
        assertThat(served(data.batches(9).shuffle(1, 1))).containsExactlyInAnyOrderElementsOf(view.ids);
        int from = random.nextInt(size + 1);
        int to = from + random.nextInt(size - from + 1);
        assertThat(ids(data.batch(from, to))).isEqualTo(view.ids.subList(from, to));
    }

    @Test
    void splitsAndFoldsShareNoRow() {
        try (var data = Items.open(folder, 103)) {
            var split = data.split(0.2, 7);
            assertThat(split.test().size()).isEqualTo(21);
            assertThat(ids(split.train().concat(split.test()))).containsExactlyInAnyOrderElementsOf(range(0, 103));
            assertThat(ids(data.split(0.2, 8).test())).isNotEqualTo(ids(split.test()));
            assertThat(data.split(0, 7).test()).isEmpty();
            assertThat(data.split(1, 7).train()).isEmpty();

            var folds = data.folds(5, 7);
            assertThat(folds).map(fold -> fold.test().size()).containsExactly(21L, 21L, 21L, 20L, 20L);
            assertThat(ids(Dataset.concat(
                            folds.stream().map(Dataset.Split::test).toList())))
                    .containsExactlyInAnyOrderElementsOf(range(0, 103));
            for (var fold : folds) {
                assertThat(ids(fold.train().concat(fold.test()))).containsExactlyInAnyOrderElementsOf(range(0, 103));
            }
            assertThatIllegalArgumentException().isThrownBy(() -> data.split(Double.NaN, 0));
            assertThatIllegalArgumentException().isThrownBy(() -> data.folds(104, 0));
            assertThatIndexOutOfBoundsException().isThrownBy(() -> data.select(103));
            assertThatIndexOutOfBoundsException().isThrownBy(() -> split.test().get(21));
            assertThatIndexOutOfBoundsException().isThrownBy(() -> data.batch(100, 104));
        }
    }

    @Test
    void aStreamSplitsEvenlyAlsoWithinOneRowGroup() {
        for (Path file : List.of(
                Items.write(folder.resolve("many.arrow"), 0, 1600, PLAIN.rowsPerBatch(25)),
                Items.write(folder.resolve("one.parquet"), 0, 1600, PLAIN))) {
            try (var data = ItemArrow.open(file)) {
                List<Spliterator<Item>> pieces = List.of(data.spliterator());
                for (int level = 0; level < 4; level++) {
                    pieces = pieces.stream()
                            .flatMap(piece -> Stream.of(piece.trySplit(), piece))
                            .toList();
                }
                assertThat(pieces).allMatch(piece -> piece.getExactSizeIfKnown() == 100);
                List<Long> seen = new ArrayList<>();
                pieces.forEach(piece -> piece.forEachRemaining(item -> seen.add(item.checkedId())));
                assertThat(seen).isEqualTo(range(0, 1600));
            }
        }
    }

    @Test
    void manyThreadsReadAFreshDatasetAtOnce() throws Exception {
        Path file = Items.write(
                folder.resolve("z.arrow"),
                0,
                1000,
                PLAIN.compression(Compression.LZ4).rowsPerBatch(20));
        ExecutorService threads = Executors.newFixedThreadPool(12);
        try {
            for (int trial = 0; trial < 10; trial++) {
                try (var data = ItemArrow.open(file)) {
                    List<Callable<List<Long>>> readers = new ArrayList<>();
                    for (int seed : new int[] {1, 2, 3}) {
                        readers.add(() -> served(
                                data.batches(17).shuffle(seed, 0).prefetch(2).reuseBuffers()));
                        readers.add(() -> served(data.batches(17)));
                        readers.add(() -> range(0, 1000).stream()
                                .map(row -> data.get(999 - row).checkedId())
                                .toList());
                        readers.add(() ->
                                data.stream().parallel().map(Item::checkedId).toList());
                    }
                    for (Future<List<Long>> result : threads.invokeAll(readers)) {
                        assertThat(result.get().stream().sorted().toList()).isEqualTo(range(0, 1000));
                    }
                }
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void batchesWithinARecordBatchAreTheMappedFileAndOutliveIt() {
        Dataset<Item, ItemBatch> data = Items.open(folder, 200);
        Dataset<Item, ItemBatch> view = data.slice(10, 50);
        List<ItemBatch> held = List.of(data.batches(10).iterator().next(), data.batch(40, 60), view.batch(0, 5));
        assertThat(held).allMatch(batch -> batch.grid().buffer().isDirect());
        assertThat(view.chunks())
                .allMatch(batch -> batch.grid().buffer().isDirect())
                .map(ItemBatch::size)
                .containsExactly(27, 13);
        BatchIterator<ItemBatch> begun = view.batches(10).iterator();

        data.slice(0, 5).close();
        assertThat(data.get(3).checkedId()).isEqualTo(3);
        data.close();
        data.close();
        assertThat(Items.batches(held)).containsExactly(range(0, 10), range(40, 60), range(10, 15));
        assertThatIllegalStateException().isThrownBy(() -> data.get(0)).withMessageContaining("closed");
        assertThatIllegalStateException().isThrownBy(view::iterator);
        assertThatIllegalStateException().isThrownBy(begun::next);
    }

    private List<Path> wideFiles(long... ids) {
        List<Wide> rows = Arrays.stream(ids).mapToObj(Wide::new).toList();
        DatasetTest_WideArrow.write(folder.resolve("first.arrow"), rows.subList(0, 3));
        DatasetTest_WideArrow.write(
                folder.resolve("second.arrow"), rows.subList(3, rows.size()), PLAIN.rowsPerBatch(2));
        return List.of(folder.resolve("first.arrow"), folder.resolve("second.arrow"));
    }

    @Test
    void aBadValueNamesItsFileAndItsRowThere() {
        try (var data = DatasetTest_NarrowArrow.open(wideFiles(0, 1, 2, 3, 4, 5, 300, 7))) {
            for (Runnable read : List.<Runnable>of(
                    () -> data.forEach(row -> {}),
                    () -> data.batches(2).prefetch(2).forEach(batch -> {}),
                    () -> data.get(6),
                    () -> data.batches(2).shuffle(1, 1).forEach(batch -> {}))) {
                assertThatThrownBy(read::run)
                        .isInstanceOf(BadValueException.class)
                        .hasMessageContainingAll("second.arrow", "'id'", "row 3", "300");
            }
            assertThat(data.get(7)).isEqualTo(new Narrow((byte) 7));
        }
    }

    /** A record batch or row group this long is read in several chunks. */
    @ParameterizedTest
    @CsvSource({"long.arrow, NONE", "long.arrow, LZ4", "long.parquet, ZSTD"})
    void aLongRecordBatchIsEnteredAnywhereAndABadValueSpoilsOnlyItsChunk(String name, Compression compression) {
        int rows = 200_000;
        Path file = folder.resolve(name);
        DatasetTest_LadenArrow.write(
                file,
                IntStream.range(0, rows)
                        .mapToObj(row -> new Laden(row == 70_000 ? 999 : row % 101, new long[8]))
                        .toList(),
                PLAIN.compression(compression).rowsPerBatch(rows));
        try (var data = DatasetTest_NarrowArrow.open(file)) {
            List<Narrow> tail = IntStream.range(150_000, rows)
                    .mapToObj(row -> new Narrow((byte) (row % 101)))
                    .toList();
            assertThat(data.get(5).id()).isEqualTo((byte) 5);
            assertThat(data.slice(150_000, rows).stream().toList()).isEqualTo(tail);
            assertThatThrownBy(() -> data.forEach(row -> {})).hasMessageContaining("row 70000");
            assertThat(data.batch(150_000, rows).toList()).isEqualTo(tail);
            assertThatThrownBy(() -> data.get(70_000)).hasMessageContaining("row 70000");
            assertThat(data.slice(150_000, rows).stream().parallel().toList()).isEqualTo(tail);
        }
    }

    @Test
    void absentTensorsAreFilledInAFewRowsAtATime() throws IOException {
        Path file = Items.write(folder.resolve("a.arrows"), 0, 1000, PLAIN.compression(Compression.LZ4));
        List<Illustrated> expected = range(0, 1000).stream()
                .map(id -> new Illustrated(id, Item.of(id).name(), Optional.empty()))
                .toList();
        try (var data = DatasetTest_IllustratedArrow.open(file);
                var reader = DatasetTest_IllustratedArrow.reader(Files.newByteChannel(file))) {
            assertThat(data.chunks()).allMatch(chunk -> chunk.size() < 1000);
            assertThat(data.stream().toList()).isEqualTo(expected);
            assertThat(reader.stream().toList()).isEqualTo(expected);
            assertThat(data.select(999, 500, 0).batch(0, 3).toList())
                    .containsExactly(expected.get(999), expected.get(500), expected.get(0));
        }
    }

    @Test
    void aConstructorThatThrowsNamesItsFileAndRowAndCanBePassed() {
        try (var data = DatasetTest_PickyArrow.open(wideFiles(7, 8, 9, 10, 11, 12, 13))) {
            Iterator<Picky> rows = data.slice(5, 7).iterator();
            for (Runnable read :
                    List.<Runnable>of(() -> data.get(5), () -> data.select(5).get(0), rows::next)) {
                assertThatThrownBy(read::run)
                        .isInstanceOf(BadValueException.class)
                        .hasMessageContainingAll("second.arrow", "row 2", "twelve is taken")
                        .hasCauseInstanceOf(IllegalArgumentException.class);
            }
            assertThat(rows.next()).isEqualTo(new Picky(13));
        }
    }

    @Test
    void aVocabularyIsJoinedOverFilesAndSharedByViews() {
        DatasetTest_TaggedArrow.write(
                folder.resolve("1.arrow"),
                Stream.of("pear", "fig", "pear").map(Tagged::new).toList());
        DatasetTest_TaggedArrow.write(
                folder.resolve("2.arrow"),
                Stream.of("apple", "fig").map(Tagged::new).toList());
        try (var data = DatasetTest_TaggedArrow.open(folder)) {
            assertThat(data.vocabulary("tag")).containsExactly("pear", "fig", "apple");
            assertThat(data.slice(4, 5).vocabulary("tag")).isEqualTo(data.vocabulary("tag"));
        }
    }
}
