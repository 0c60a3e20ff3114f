package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static dev.sheaf.tests.reading.Reads.refused;
import static dev.sheaf.tests.reading.Reads.show;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.SheafException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.tests.support.Shared;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files a folder stands for. */
class FoldersTest {
    @ArrowRecord
    record Item(long id) {}

    @ArrowRecord
    record Named(String id) {}

    @ArrowRecord
    record Placed(long id, int year, @Nullable String city) {}

    record Image(byte[] bytes, @Nullable String path) {}

    record Step(Image observationImage, @Tensor(shape = 2) float[] action, int frameIndex, boolean nextDone) {}

    record ArmStep(@Tensor(shape = 4) float[] observationState, long index) {}

    @TempDir
    Path root;

    /** Each file holds one row, whose id is its place among the names. */
    private Path folder(String names) throws IOException {
        Path folder = Files.createTempDirectory(root, "set");
        long id = 0;
        for (String name : names.split(" +", -1)) {
            Path written = root.resolve(name.contains(".parquet") ? "new.parquet" : "new.arrow");
            FoldersTest_ItemArrow.write(written, List.of(new Item(id++)));
            Files.createDirectories(folder.resolve(name).getParent());
            Files.move(written, folder.resolve(name));
        }
        return folder;
    }

    private static String ids(Path folder, String split) {
        ReadOptions options =
                split == null ? ReadOptions.defaults() : ReadOptions.defaults().split(split);
        return show(FoldersTest_ItemArrow.open(folder, options), Item::id);
    }

    private static void list(Path folder, String... names) throws IOException {
        String files = Arrays.stream(names)
                .map(name -> "{\"filename\": \"" + name + "\"}")
                .collect(Collectors.joining(","));
        Files.writeString(folder.resolve("state.json"), "{\"_data_files\": [" + files + "]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            part-10.arrow part-2.parquet part-02b.feather part-1.arrow                       |           | [3, 1, 2, 0]
            a.arrow .b.arrow _c.arrow _temporary/d.arrow .cache/e.arrow f.arrow.tmp          |           | [0]
            000001_0 000000_0 x.parquet.gzip                                                 |           | [1, 0, 2]
            data/train-00001-of-00002.parquet data/train-00000-of-00002.parquet              |           | [1, 0]
            data/train-00000-of-00001.parquet                                                | train     | [0]
            x-2-of-2.arrow x-1-of-2.arrow                                                    |           | [1, 0]
            data/train-00000-of-00001-ab12.parquet data/test-00000-of-00001-cd34.parquet     | test      | [1]
            train_1.arrow test_1.arrow train_0.arrow                                         | train     | [2, 0]
            imdb-train-00000-of-00001.arrow imdb-test.arrow                                  | train     | [0]
            train/0.arrow holdout/0.arrow train/1.arrow                                      | train     | [0, 2]
            train/0.arrow                                                                    | train     | [0]
            en/train-0.arrow en/test-0.arrow de/train-0.arrow                                | de/train  | [2]
            split=train/day=1/a.arrow split=test/day=1/a.arrow split=train/day=2/a.arrow     | train     | [0, 2]
            latest-1.arrow contest-2.arrow                                                   |           | [1, 0]
            """)
    void aFolderGivesItsShardsInOrder(String names, String split, String expected) throws IOException {
        Path folder = folder(names);
        Files.writeString(folder.resolve("README.md"), "# Data");
        Files.writeString(folder.resolve("LICENSE"), "Free");
        assertEquals(expected, ids(folder, split));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            train-00000-of-00001.arrow test-00000-of-00001.arrow    |       | 'test', 'train'
            train.parquet validation.parquet                        |       | 'train', 'validation'
            test_matched.arrow test_mismatched.arrow                |       | 'test_matched', 'test_mismatched'
            easy-00000-of-00001.arrow hard-00000-of-00001.arrow     |       | 'easy', 'hard'
            data/a/0.arrow data/b/0.arrow                           |       | 'a', 'b'
            split=train/0.arrow split=test/0.arrow                  |       | 'test', 'train'
            fold=train/0.arrow fold=test/0.arrow                    |       | 'test', 'train'
            en/train.arrow de/train.arrow                           | train | 'de/train', 'en/train'
            train.arrow                                             | test  | no single split 'test'
            part-0.arrow                                            | train | has no splits
            x-00000-of-00003.arrow x-00002-of-00003.arrow           |       | number 1 is missing
            x-00001-of-00003.arrow x-00002-of-00003.arrow           |       | number 0 is missing
            x-00000-of-00001.arrow x-00000-of-00002.arrow           |       | same rows
            x.arrow x.parquet                                       |       | same rows
            part-0.parquet _delta_log/0.parquet                     |       | Delta
            notes.txt                                               |       | no Arrow or Parquet file
            """)
    void aDoubtfulFolderIsRefused(String names, String split, String part) throws IOException {
        Path folder = folder(names);
        refused(SheafException.class, () -> ids(folder, split), folder.toString(), part);
    }

    @Test
    void partitionsAreColumns() throws IOException {
        Path folder = folder("year=10/city=a%2Fb+c%/0.arrow year=9/city=__HIVE_DEFAULT_PARTITION__/0.parquet");
        assertEquals(
                List.of(new Placed(1, 9, null), new Placed(0, 10, "a/b+c%")),
                all(FoldersTest_PlacedArrow.open(folder)));
    }

    @Test
    void theListInStateJsonDecides() throws IOException {
        Path folder = folder("a.arrow b.arrow test.arrow stale.arrow");
        list(folder, "test.arrow", "b.arrow", "a.arrow");
        assertEquals("[2, 1, 0]", ids(folder, null));
        list(folder, "a.arrow", "gone.arrow");
        refused(StorageException.class, () -> ids(folder, null), "gone.arrow", "missing");
        list(folder);
        refused(BadFileException.class, () -> ids(folder, null), "no shards");
        Files.writeString(folder.resolve("state.json"), "{\"_data_files\": [], \"_indices_data_files\": [{}]}");
        refused(UnsupportedException.class, () -> ids(folder, null), "flatten_indices");
        Files.writeString(folder.resolve("state.json"), "{\"_data_files\": [");
        refused(BadFileException.class, () -> ids(folder, null), "state.json", "JSON");
    }

    @Test
    void aListedNameStaysInsideItsFolder() throws IOException {
        Path parent = folder("outside.arrow inner/a.arrow");
        Path folder = parent.resolve("inner");
        Files.createSymbolicLink(folder.resolve("link.arrow"), Path.of("../outside.arrow"));
        for (String name : List.of(
                "../outside.arrow",
                "x/../../outside.arrow",
                parent.resolve("outside.arrow").toString(),
                "link.arrow",
                "",
                "\\u0000")) {
            list(folder, name);
            refused(BadFileException.class, () -> ids(folder, null), "state.json");
        }
        Files.writeString(folder.resolve("dataset_dict.json"), "{\"splits\": [\"..\"]}");
        refused(BadFileException.class, () -> ids(folder, null), "dataset_dict.json");
    }

    @Test
    void theHubCacheLinksToItsBlobs() throws IOException {
        Path cache = folder("blobs/9f3c");
        Path snapshot = Files.createDirectories(cache.resolve("snapshots/main/train"));
        Files.createSymbolicLink(snapshot.resolve("data.arrow"), Path.of("../../../blobs/9f3c"));
        assertEquals("[0]", ids(snapshot, null));
        list(snapshot, "data.arrow");
        assertEquals("[0]", ids(snapshot, "train"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void jsonMayComeFromWindows(String charset) throws IOException {
        Path folder = folder("a.arrow b.arrow");
        Map<String, String> files = Map.of(
                "state.json", "{\"_data_files\":\n[{\"filename\": \"b.arrow\"}]}\n",
                "dataset_info.json",
                        "{\"features\":\n{\"id\": {\"names\": [\"né\", \"oui\"], \"_type\": \"ClassLabel\"}}}\n");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.write(
                    folder.resolve(file.getKey()),
                    ("\uFEFF" + file.getValue().replace("\n", "\r\n")).getBytes(charset));
        }
        assertEquals(List.of(new Named("oui")), all(FoldersTest_NamedArrow.open(folder)));
    }

    @Test
    void aSavedDatasetMayHaveNoShards() throws IOException {
        list(root);
        Files.writeString(
                root.resolve("dataset_info.json"),
                "{\"features\": {\"id\": {\"dtype\": \"int64\", \"_type\": \"Value\"}}}");
        assertEquals("[]", ids(root, null));
    }

    @Test
    void realHuggingFaceFoldersOpen() {
        Path pusht = Shared.path("public/hf-lerobot-pusht");
        List<Step> steps = all(FoldersTest_StepArrow.open(pusht));
        assertEquals(steps.size(), all(Sheaf.open(pusht)).size());
        assertEquals(1, steps.get(1).frameIndex());
        assertEquals("PNG", new String(steps.get(0).observationImage().bytes(), 1, 3, StandardCharsets.US_ASCII));

        Path xarm = Shared.path("public/hf-lerobot-xarm-videoframe");
        assertEquals(
                all(Sheaf.open(xarm)).get(1).get("index"),
                all(FoldersTest_ArmStepArrow.open(xarm)).get(1).index());
        assertTrue(all(Sheaf.open(Shared.path("public/hf-g1-parquet"))).size() > 1);
    }
}
