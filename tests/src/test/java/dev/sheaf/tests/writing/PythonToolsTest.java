package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.WriteOptions;
import dev.sheaf.spi.Compression;
import dev.sheaf.tests.support.Python;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("python")
class PythonToolsTest {
    @TempDir
    Path folder;

    @Test
    void eachToolLoadsWhatTheManualSays() throws IOException, InterruptedException {
        for (Variant variant : Variant.all()) {
            WriteOptions options = variant.options().rowsPerBatch(3);
            EverythingArrow.write(folder.resolve("all/" + variant), Everything.rows(8), options);
            if (variant.compression() == Compression.NONE) {
                EverythingArrow.write(folder.resolve("empty/" + variant), List.of(), options);
                EverythingArrow.write(folder.resolve("nulls/" + variant), Everything.rows(1), options);
                Everything_HalfArrow.write(
                        folder.resolve("half/" + variant),
                        List.of(new Everything.Half(new float[] {0.5f, -2})),
                        options);
                Everything_VastArrow.write(
                        folder.resolve("vast/" + variant),
                        List.of(new Everything.Vast(new BigDecimal("-1" + "0".repeat(45) + ".5"))),
                        options);
            }
        }
        Everything.Image image = new Everything.Image(new byte[] {1, 2}, "a.png");
        Everything_AlbumArrow.write(
                folder.resolve("album"),
                List.of(new Everything.Album(image, List.of(image))),
                WriteOptions.huggingFace());
        Path replaced = folder.resolve("replaced");
        SampleArrow.write(replaced, Sample.rows(0, 3), WriteOptions.huggingFace());
        EverythingArrow.write(
                replaced,
                Everything.rows(8),
                WriteOptions.huggingFace().overwrite().shardSize(2000));

        try (InputStream script = getClass().getResourceAsStream("load_everything.py")) {
            String loaded = Python.run(new String(script.readAllBytes(), StandardCharsets.UTF_8), folder);
            assertThat(Integer.parseInt(loaded.strip()))
                    .isGreaterThan(4 * Variant.all().size());
        }
    }
}
