package dev.sheaf.internal.io;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.spi.Input;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** This module's class path has no Parquet. */
class FormatsTest {
    @Test
    void readingParquetNamesTheArtifact() {
        Input input = new BufferInput(
                "rows.parquet", StandardCharsets.US_ASCII.encode("PAR1....PAR1"), Scratch.defaultFolder());

        assertThatThrownBy(() -> Formats.open(input))
                .isInstanceOf(UnsupportedException.class)
                .hasMessageContainingAll("rows.parquet", "dev.sheaf:sheaf-parquet");
    }

    @Test
    void writingParquetNamesTheArtifact() {
        assertThatThrownBy(() -> Formats.forExtension("parquet"))
                .isInstanceOf(UnsupportedException.class)
                .hasMessageContaining("dev.sheaf:sheaf-parquet");
    }
}
