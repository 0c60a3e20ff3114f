package dev.sheaf.tests.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.tests.support.Shared;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UntypedTest {
    private static final ReadOptions DEFAULTS = ReadOptions.defaults();

    @TempDir
    Path folder;

    @ArrowRecord
    record Exact(double value) {}

    @ArrowRecord
    record Rounded(float value) {}

    @Test
    void aFileIsReadAndCopiedWithNoRecord() throws IOException {
        Path file = Items.write(folder.resolve("items.arrows"), 0, 50, WriteOptions.defaults());
        try (var data = Sheaf.open(file);
                var reader = Sheaf.reader(Files.newByteChannel(file), DEFAULTS.columns("name"))) {
            assertThat(data.get(3))
                    .containsEntry("id", 3L)
                    .containsEntry("maybe", null)
                    .containsEntry("kind", "COMMON");
            assertThat(reader.iterator().next()).isEqualTo(Map.of("name", "ré0"));
            try (var writer = data.codec().writer(folder.resolve("copy.parquet"))) {
                data.batches(7).shuffle(1, 0).reuseBuffers().forEach(writer::writeBatch);
                writer.commit();
            }
        }
        try (var copy = ItemArrow.open(folder.resolve("copy.parquet"))) {
            assertThat(Items.ids(copy)).containsExactlyInAnyOrderElementsOf(Items.range(0, 50));
        }
    }

    @Test
    void anUnsupportedColumnIsRefusedByNameUnlessLeftOut() {
        Path file = Shared.path("inputs/same/other_columns.arrow");
        for (ReadOptions options : List.of(DEFAULTS, DEFAULTS.columns("ID", "extra"))) {
            assertThatThrownBy(() -> Sheaf.open(file, options))
                    .isInstanceOf(UnsupportedException.class)
                    .hasMessageContainingAll("other_columns.arrow", "'extra'", "union", "skipUnsupported");
        }
        assertThat(Sheaf.unsupportedColumns(file, DEFAULTS)).containsOnlyKeys("extra");
        assertThat(columns(file, DEFAULTS.skipUnsupported()))
                .containsExactly("Note", "LEVEL", "TokenIds", "image", "ID");
        assertThat(columns(file, DEFAULTS.columns("ID", "Note"))).containsExactly("ID", "Note");
        assertThat(columns(file, DEFAULTS.columns("ID", "extra").skipUnsupported()))
                .containsExactly("ID");
        assertThat(columns(file, DEFAULTS.columns())).isEmpty();
        assertThatThrownBy(() -> Sheaf.open(file, DEFAULTS.columns("id")))
                .isInstanceOf(SchemaException.class)
                .hasMessageContainingAll("'id'", "'ID'");
    }

    private static List<String> columns(Path file, ReadOptions options) {
        try (var data = Sheaf.open(file, options)) {
            return List.copyOf(
                    data.batches(4).shuffle(1, 0).iterator().next().get(0).keySet());
        }
    }

    @Test
    void splitsAreListedAndTheirColumnsChosenOneByOne() {
        Path saved = Shared.path("inputs/refuse/hf_two_splits");
        assertThat(Sheaf.splits(saved)).containsExactlyInAnyOrder("train", "test");
        ReadOptions train = DEFAULTS.split("train");
        try (var all = Sheaf.open(saved, DEFAULTS.allSplits());
                var first = Sheaf.open(saved, train);
                var second = Sheaf.open(saved.resolve("test"), DEFAULTS.allSplits())) {
            assertThat(all.size()).isEqualTo(first.size() + second.size());
            assertThat(all.files())
                    .hasSize(2)
                    .containsExactlyInAnyOrderElementsOf(first.concat(second).files());
        }
        assertThat(columns(saved, train))
                .isNotEmpty()
                .allSatisfy(
                        name -> assertThat(columns(saved, train.columns(name))).containsExactly(name));
    }

    @Test
    void datasetsOfDifferentColumnsAreNotJoined() {
        Path file = Items.write(folder.resolve("items.arrow"), 0, 5, WriteOptions.defaults());
        try (var ids = Sheaf.open(file, DEFAULTS.columns("id"));
                var names = Sheaf.open(file, DEFAULTS.columns("name"))) {
            assertThatThrownBy(() -> ids.concat(names)).isInstanceOf(SchemaException.class);
        }
    }

    @Test
    void optionsSurviveSerializationAndRoundFloats() throws IOException, ClassNotFoundException {
        ReadOptions options =
                DEFAULTS.roundFloats().scratchFolder(folder).columns("value").skipUnsupported();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(options);
        }
        ReadOptions copy =
                (ReadOptions) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(copy).isEqualTo(options).isNotEqualTo(options.split("train"));

        Path file = folder.resolve("tenth.arrow");
        UntypedTest_ExactArrow.write(file, List.of(new Exact(0.1)));
        try (var strict = UntypedTest_RoundedArrow.open(file);
                var rounding = UntypedTest_RoundedArrow.open(file, copy)) {
            assertThatThrownBy(() -> strict.get(0)).isInstanceOf(BadValueException.class);
            assertThat(rounding.get(0)).isEqualTo(new Rounded(0.1f));
        }
    }
}
