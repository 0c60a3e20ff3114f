package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.WriteOptions;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.UnsupportedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommitTest {
    private static final WriteOptions OVERWRITE = WriteOptions.defaults().overwrite();

    @TempDir
    Path folder;

    private static WriteOptions optionsFor(String name) {
        return name.contains(".") ? WriteOptions.defaults() : WriteOptions.huggingFace();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.arrow", "a.arrows", "a.parquet", "a"})
    void nothingAppearsBeforeTheCommit(String name) throws IOException {
        Path path = folder.resolve(name);
        try (var writer = SampleArrow.writer(path, optionsFor(name))) {
            Sample.rows(0, 3).forEach(writer::write);
            assertThat(path).doesNotExist();
            writer.commit();
            writer.commit();
            writer.abort();
            assertThat(writer.rows()).isEqualTo(3);
            assertThat(writer.bytes())
                    .isEqualTo(Files.size(name.contains(".") ? path : path.resolve("data-00000-of-00001.arrow")));
            assertThatThrownBy(() -> writer.write(Sample.row(3)))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("committed");
        }
        assertThat(Folders.names(folder)).containsExactly(name);
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.arrow", "a.parquet", "a"})
    void abortLeavesNothing(String name) throws IOException {
        try (var writer = SampleArrow.writer(folder.resolve(name), optionsFor(name))) {
            Sample.rows(0, 30_000).forEach(writer::write);
            writer.abort();
            assertThatThrownBy(writer::commit)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("aborted");
        }
        assertThat(Folders.names(folder)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.arrow", "a.arrows", "a.parquet", "a"})
    void closeAloneKeepsTheRowsBesideTheTarget(String name) throws IOException {
        Path path = folder.resolve(name);
        SampleArrow.write(path, Sample.rows(0, 2), optionsFor(name));
        var writer = SampleArrow.writer(path, optionsFor(name).overwrite());
        Sample.rows(5, 9).forEach(writer::write);
        Path kept = Folders.hidden(folder);
        Thread.currentThread().interrupt();
        assertThatThrownBy(writer::close)
                .isInstanceOf(StorageException.class)
                .hasMessageContainingAll(kept.getFileName().toString(), "commit()");
        assertThat(Thread.interrupted()).isTrue();
        writer.close();
        assertThat(Sample.idsAt(kept)).isEqualTo(Sample.ids(5, 9));
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.arrow", "a"})
    void anExistingTargetIsRefusedAtTheStartAndAtTheCommit(String name) throws IOException {
        Path path = folder.resolve(name);
        try (var late = SampleArrow.writer(path, optionsFor(name))) {
            late.write(Sample.row(7));
            SampleArrow.write(path, Sample.rows(0, 2), optionsFor(name));
            Path kept = Folders.hidden(folder);
            assertThatThrownBy(late::commit)
                    .isInstanceOf(StorageException.class)
                    .hasMessageContainingAll("exists", kept.getFileName().toString());
        }
        assertThatThrownBy(() -> SampleArrow.writer(path, optionsFor(name)))
                .isInstanceOf(StorageException.class)
                .hasMessageContainingAll("exists", "overwrite()");
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 2));
        assertThat(Sample.idsAt(Folders.hidden(folder))).containsExactly(7L);
    }

    @Test
    void aFileCanBeRewrittenFromItself() {
        Path path = folder.resolve("a.arrow");
        SampleArrow.write(path, Sample.rows(0, 9));
        try (var data = SampleArrow.open(path)) {
            SampleArrow.write(path, () -> data.stream().skip(4).iterator(), OVERWRITE);
            assertThat(data.get(0).id()).isZero();
        }
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(4, 9));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void permissionsAreThoseOfAnyNewFileOrOfTheOldOne() throws IOException {
        Path path = folder.resolve("a.arrow");
        SampleArrow.write(path, List.of());
        assertThat(Files.getPosixFilePermissions(path))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("r--r-----"));
        SampleArrow.write(path, List.of(), OVERWRITE);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("r--r-----");
    }

    @ParameterizedTest
    @ValueSource(strings = {"link.arrow", "link"})
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsWrittenThrough(String name) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve(name), Path.of("store", "real"));
        SampleArrow.write(link, Sample.rows(0, 1), optionsFor(name));
        SampleArrow.write(link, Sample.rows(1, 2), optionsFor(name).overwrite());
        assertThat(link).isSymbolicLink();
        assertThat(Sample.idsAt(folder.resolve("store/real"))).containsExactly(1L);
    }

    @Test
    void longNamesAndMissingParentsAreFine() {
        Path path = folder.resolve("x/y").resolve("n".repeat(249) + ".arrow");
        SampleArrow.write(path, Sample.rows(0, 1));
        assertThat(Sample.idsAt(path)).containsExactly(0L);
    }

    @Test
    void aPathThatCannotHoldAFileIsExplained() throws IOException {
        assertThatThrownBy(() -> SampleArrow.writer(folder, OVERWRITE))
                .isInstanceOf(StorageException.class)
                .hasMessageContainingAll("is a folder", "shardSize");
        Path file = Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> SampleArrow.writer(file.resolve("a.arrow")))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("NotDirectory");
        assertThatThrownBy(() -> SampleArrow.writer(folder.resolve("new/a.csv")))
                .isInstanceOf(UnsupportedException.class)
                .hasMessageContainingAll("a.csv", ".parquet");
        assertThat(Folders.names(folder)).containsExactly("file");
    }

    @ParameterizedTest
    @CsvSource({
        "a.arrow,ARRO",
        "a.FEATHER,ARRO",
        "a.tmp,ARRO",
        "a,ARRO",
        "a.parquet,PAR1",
        "a.arrows,\u00ff\u00ff\u00ff\u00ff"
    })
    void theExtensionPicksTheFormat(String name, String start) throws IOException {
        SampleArrow.write(folder.resolve(name), Sample.rows(0, 1));
        assertThat(Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1))
                .startsWith(start);
    }
}
