package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sheaf.WriteOptions;
import dev.sheaf.column.Storage;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.TimeType;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RefusedRowsTest {
    private static final float[][] IMAGE = {{1, 2}, {3, 4}};
    private static final int[] TOKENS = {7, 8};

    @TempDir
    Path folder;

    static Stream<Arguments> badRows() {
        List<Instant> failing = new AbstractList<>() {
            @Override
            public Instant get(int index) {
                throw new IllegalStateException("lazy list");
            }

            @Override
            public int size() {
                return 1;
            }
        };
        return Stream.of(
                Arguments.of(
                        new Sample(0, new float[][] {{1, 2, 3}, {4}}, TOKENS, "cat", "", List.of()),
                        "image",
                        "expected"),
                Arguments.of(new Sample(0, new float[][] {{1, 2}}, TOKENS, "cat", "", List.of()), "image", "expected"),
                Arguments.of(
                        new Sample(0, new float[][] {{1, 2}, null}, TOKENS, "cat", "", List.of()), "image", "null"),
                Arguments.of(new Sample(0, IMAGE, null, "cat", "", List.of()), "tokens", "null"),
                Arguments.of(new Sample(0, IMAGE, TOKENS, "cow", "", List.of()), "label", "'cow'"),
                Arguments.of(new Sample(0, IMAGE, TOKENS, "cat", "a\ud800", List.of()), "text", "surrogate"),
                Arguments.of(
                        new Sample(0, IMAGE, TOKENS, "cat", "", List.of(Instant.EPOCH, Instant.MAX)),
                        "seen[1]",
                        "2262"),
                Arguments.of(new Sample(0, IMAGE, TOKENS, "cat", "", failing), "", "lazy list"),
                Arguments.of(null, "", "null"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("badRows")
    void aRefusedRowLeavesTheWriterAsItWas(Sample bad, String column, String found) {
        Path path = folder.resolve("rows.arrow");
        try (var writer = SampleArrow.writer(path, WriteOptions.defaults().rowsPerBatch(2))) {
            for (int row = 0; row < 5; row++) {
                long bytes = writer.bytes();
                BadValueException refusal = assertThrows(BadValueException.class, () -> writer.write(bad));
                assertThat(refusal).hasMessageContainingAll("rows.arrow", "row " + row, found);
                assertThat(refusal.column()).startsWith(column);
                assertThat(writer.rows()).isEqualTo(row);
                assertThat(writer.bytes()).isEqualTo(bytes);
                writer.write(Sample.row(row));
            }
            writer.commit();
        }
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 5));
    }

    @Test
    void aRefusedBatchAddsNoneOfItsRows() {
        SampleBatch batch = SampleArrow.stack(Sample.rows(50, 61));
        // Only a file in a coarser unit gives a batch such a time, so it is put into the buffer here.
        ListData seen = (ListData) ((StructData) Storage.dataOf(batch)).child(5);
        Bytes.putLong(((FlatData) seen.child()).values(), 10 * TimeType.WIDTH, 1L << 40);
        Path path = folder.resolve("rows.arrow");
        try (var writer = SampleArrow.writer(path, WriteOptions.defaults().rowsPerBatch(2))) {
            writer.write(Sample.row(0));
            assertThatThrownBy(() -> writer.writeBatch(batch))
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContainingAll("'seen[0]'", "row 11");
            writer.write(Sample.row(1));
            writer.commit();
        }
        assertThat(Sample.idsAt(path)).containsExactly(0L, 1L);
    }

    @Test
    void writeGivesAWholeFileOrNothing() throws IOException {
        Path path = folder.resolve("rows.arrow");
        SampleArrow.write(path, Sample.rows(0, 3));
        WriteOptions overwrite = WriteOptions.defaults().overwrite();
        assertThatThrownBy(() -> SampleArrow.write(path, Arrays.asList(Sample.row(9), null), overwrite))
                .isInstanceOf(BadValueException.class)
                .hasNoSuppressedExceptions();
        Iterable<Sample> failing =
                () -> Stream.of(9, 0).map(n -> Sample.row(9 / n)).iterator();
        assertThatThrownBy(() -> SampleArrow.write(path, failing, overwrite)).isInstanceOf(ArithmeticException.class);
        assertThat(Folders.names(folder)).containsExactly("rows.arrow");
        assertThat(Sample.idsAt(path)).isEqualTo(Sample.ids(0, 3));
    }
}
