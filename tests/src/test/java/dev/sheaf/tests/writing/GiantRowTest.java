package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.errors.LimitException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("large")
class GiantRowTest {
    @ArrowRecord
    record Blob(byte[] bytes) {}

    @Test
    void aRowIsWrittenOnlyIfItCanBeRead(@TempDir Path folder) {
        Path file = folder.resolve("blobs.arrow");
        int fits = 1535 << 20;
        try (var writer = GiantRowTest_BlobArrow.writer(file)) {
            writer.write(new Blob(new byte[1]));
            assertThatThrownBy(() -> writer.write(new Blob(new byte[1537 << 20])))
                    .isInstanceOf(LimitException.class)
                    .hasMessageContainingAll("row 1", "1.5 GiB");
            assertThatThrownBy(() ->
                            writer.writeBatch(GiantRowTest_BlobArrow.stack(List.of(new Blob(new byte[1537 << 20])))))
                    .isInstanceOf(LimitException.class)
                    .hasMessageContainingAll("row 1", "1.5 GiB");
            writer.write(new Blob(new byte[fits]));
            writer.commit();
        }
        try (var data = GiantRowTest_BlobArrow.open(file)) {
            assertThat(data.stream().map(blob -> blob.bytes.length)).containsExactly(1, fits);
        }
    }
}
