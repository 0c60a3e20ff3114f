package dev.sheaf.tests.loading;

import static dev.sheaf.tests.loading.Items.range;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.WriteOptions;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.SchemaException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordReaderTest {
    @TempDir
    Path folder;

    private byte[] stream(int rows) throws IOException {
        return Files.readAllBytes(Items.write(
                folder.resolve(rows + ".arrows"),
                0,
                rows,
                WriteOptions.defaults().rowsPerBatch(7)));
    }

    private static ReadableByteChannel channel(byte[] bytes) {
        return Channels.newChannel(new ByteArrayInputStream(bytes));
    }

    @Test
    void batchesHaveTheAskedSizeAndStayValid() throws IOException {
        for (int rows : new int[] {0, 1, 7, 50}) {
            byte[] bytes = stream(rows);
            try (var reader = ItemArrow.reader(channel(bytes))) {
                assertThat(reader.stream().map(Item::checkedId).toList()).isEqualTo(range(0, rows));
            }
            for (int size : new int[] {1, 3, 7, 20, Integer.MAX_VALUE}) {
                List<ItemBatch> held = new ArrayList<>();
                try (var reader = ItemArrow.reader(channel(bytes))) {
                    reader.batches(size).forEach(held::add);
                }
                List<List<Long>> expected = new ArrayList<>();
                for (long from = 0; from < rows; from += size) {
                    expected.add(range(from, Math.min(from + size, rows)));
                }
                assertThat(Items.batches(held)).isEqualTo(expected);
            }
        }
    }

    @Test
    void aSecondPassIsRefusedAndClosingClosesTheChannel() throws IOException {
        ReadableByteChannel channel = channel(stream(10));
        try (var reader = ItemArrow.reader(channel)) {
            assertThat(reader.stream().count()).isEqualTo(10);
            assertThatIllegalStateException().isThrownBy(reader::iterator).withMessageContaining("once");
            assertThatIllegalStateException().isThrownBy(reader.batches(2)::iterator);
        }
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aCutStreamGivesItsWholeBatchesAndThenKeepsFailing() throws IOException {
        byte[] bytes = stream(21);
        try (var reader = ItemArrow.reader(channel(Arrays.copyOf(bytes, bytes.length - 100)))) {
            Iterator<ItemBatch> batches = reader.batches(7).iterator();
            assertThat(Items.ids(batches.next())).isEqualTo(range(0, 7));
            assertThat(Items.ids(batches.next())).isEqualTo(range(7, 14));
            assertThatThrownBy(batches::hasNext).isInstanceOf(BadFileException.class);
            assertThatThrownBy(batches::hasNext).isInstanceOf(BadFileException.class);
        }
    }

    @Test
    void faultsNameTheirRowInTheStream() throws IOException {
        byte[] bytes = stream(200);
        try (var picky = DatasetTest_PickyArrow.reader(channel(bytes));
                var narrow = DatasetTest_NarrowArrow.reader(channel(bytes))) {
            assertThatThrownBy(() -> picky.forEach(row -> {})).hasMessageContainingAll("row 12", "twelve is taken");
            assertThatThrownBy(() -> narrow.forEach(row -> {})).hasMessageContainingAll("row 128", "'id'");
        }
        ReadableByteChannel channel = channel(bytes);
        assertThatThrownBy(() -> DatasetTest_TaggedArrow.reader(channel)).isInstanceOf(SchemaException.class);
        assertThat(channel.isOpen()).isFalse();
    }
}
