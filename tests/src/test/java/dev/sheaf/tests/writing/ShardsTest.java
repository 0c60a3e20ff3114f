package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.WriteOptions;
import dev.sheaf.errors.StorageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardsTest {
    private static final WriteOptions SHARDED = WriteOptions.defaults().shardSize(200_000);

    @TempDir
    Path folder;

    @Test
    void shardsComeCloseToTheirSize() throws IOException {
        Path path = folder.resolve("set");
        SampleArrow.write(path, Sample.rows(0, 5000), SHARDED);
        List<String> shards = Folders.names(path).stream()
                .filter(name -> !name.equals("state.json"))
                .toList();
        assertThat(shards)
                .hasSizeGreaterThan(9)
                .allMatch(name -> name.matches("data-000\\d\\d-of-000" + shards.size() + ".arrow"));
        for (String shard : shards.subList(0, shards.size() - 1)) {
            assertThat(Files.size(path.resolve(shard))).isBetween(170_000L, 205_000L);
        }
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 5000));
    }

    @Test
    void theFoldersExtensionOrAnOptionPicksTheFormat() throws IOException {
        SampleArrow.write(folder.resolve("a.parquet"), Sample.rows(0, 1), SHARDED);
        SampleArrow.write(folder.resolve("b.v2"), Sample.rows(0, 1), SHARDED.format("parquet"));
        for (String name : List.of("a.parquet", "b.v2")) {
            assertThat(Folders.names(folder.resolve(name)))
                    .containsExactly("data-00000-of-00001.parquet", "state.json");
        }
    }

    @Test
    void anEmptyFolderNeedsNoOverwrite() throws IOException {
        SampleArrow.write(folder, Sample.rows(0, 3), WriteOptions.huggingFace());
        assertThat(Folders.names(folder))
                .containsExactly("data-00000-of-00001.arrow", "dataset_info.json", "state.json");
        assertThat(folder.resolve("dataset_info.json")).content().contains("ClassLabel");
        assertThat(Sample.idsAt(folder)).isEqualTo(Sample.ids(0, 3));
    }

    @Test
    void overwritingRemovesOnlyTheOldDataset() throws IOException {
        Path path = folder.resolve("set");
        SampleArrow.write(path, Sample.rows(0, 2000), WriteOptions.huggingFace().shardSize(200_000));
        List<String> old = Folders.names(path);
        Files.writeString(path.resolve("README.md"), "mine");
        SampleArrow.write(path.resolve("other.arrow"), List.of());
        SampleArrow.write(path, Sample.rows(7, 9), SHARDED.overwrite());
        List<String> now = Folders.names(path);
        assertThat(now).hasSize(4).contains("README.md", "other.arrow");
        assertThat(now.stream().filter(old::contains)).containsExactly("state.json");
        assertThat(Folders.names(folder)).containsExactly("set");
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(7, 9));
    }

    @Test
    void aStateCannotClaimFilesThatAreNotItsShards() throws IOException {
        Path path = Files.createDirectory(folder.resolve("set"));
        Path outside = Files.writeString(folder.resolve("outside.arrow"), "mine");
        Path notes = Files.writeString(path.resolve("notes.txt"), "mine");
        Files.writeString(
                path.resolve("state.json"),
                "{\"_data_files\":[{\"filename\":\"../outside.arrow\"},{\"filename\":\"notes.txt\"}]}");
        SampleArrow.write(path, Sample.rows(0, 1), SHARDED.overwrite());
        assertThat(outside).hasContent("mine");
        assertThat(notes).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"part-0.parquet", "dataset_dict.json", "dataset_info.json", "state.json"})
    void aFolderOfSomethingElseIsNotOverwritten(String name) throws IOException {
        Files.writeString(folder.resolve(name), "{}");
        assertThatThrownBy(() -> SampleArrow.writer(folder, SHARDED.overwrite()))
                .isInstanceOf(StorageException.class)
                .hasMessageContainingAll(name, "not a dataset");
        assertThat(Folders.names(folder)).containsExactly(name);
    }

    @Test
    void aSwapThatFailsHalfwayIsUndone() throws IOException {
        Path path = folder.resolve("set");
        SampleArrow.write(path, Sample.rows(0, 3), SHARDED);
        List<String> old = Folders.names(path);
        try (var writer = SampleArrow.writer(path, WriteOptions.huggingFace().overwrite())) {
            writer.write(Sample.row(9));
            // Nothing can be renamed over a folder, and this is needed only after the new shard has moved in.
            Path obstacle = Files.createDirectory(path.resolve("dataset_info.json"));
            assertThatThrownBy(writer::commit).isInstanceOf(StorageException.class);
            Files.delete(obstacle);
        }
        assertThat(Folders.names(path)).isEqualTo(old);
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 3));
        assertThat(Sample.idsAt(Folders.hidden(folder))).containsExactly(9L);
    }
}
