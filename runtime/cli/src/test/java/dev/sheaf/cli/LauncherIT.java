package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.DType;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.spi.Compression;
import dev.sheaf.type.TensorType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar, through the launcher, in a shell. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    @TempDir
    Path folder;

    /** Runs a script in the ASCII locale, with {@code ./sheaf} as a chain of links to the launcher. */
    private Result shell(String script) throws IOException, InterruptedException {
        Path links = Files.createDirectory(folder.resolve("my links"));
        Files.createSymbolicLink(links.resolve("sheaf"), Path.of(System.getProperty("sheaf.root"), "bin", "sheaf"));
        Files.createSymbolicLink(folder.resolve("sheaf"), Path.of("my links", "sheaf"));
        Files.writeString(folder.resolve("script"), script);
        ProcessBuilder builder = new ProcessBuilder("sh", "-e", "script")
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("stdout").toFile())
                .redirectError(folder.resolve("stderr").toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().putAll(Map.of("JAVA_HOME", System.getProperty("java.home"), "LC_ALL", "C"));
        Process process = builder.start();
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.destroyForcibly().waitFor();
        }
        return new Result(
                process.exitValue(),
                Files.readString(folder.resolve("stdout")),
                Files.readString(folder.resolve("stderr")));
    }

    @Test
    void readsAndWritesCompressedParquetWithNoWarning() throws Exception {
        Files.copy(Samples.shared("inputs/same/pyarrow.parquet"), folder.resolve("snappy.parquet"));

        assertThat(shell("./sheaf convert snappy.parquet 'größe 1.parquet'; ./sheaf head 'größe 1.parquet'")
                        .ok())
                .contains("größe 1.parquet: 6 rows", "naïve 日本語 😀");
    }

    @Test
    void aClosedPipeEndsItQuietly() throws Exception {
        Samples.of(
                        "id",
                        TensorType.of(DType.INT32),
                        IntStream.range(0, 100_000).boxed().toArray())
                .save(folder.resolve("ids.arrow"));

        assertThat(shell("{ ./sheaf head -n 100000 ids.arrow; echo $? > code; } | head -1; cat code")
                        .ok())
                .matches(" +id\n0\n");
    }

    @Test
    void theHeapNeedNotHoldTheData() throws Exception {
        Object[] rows = new Object[192];
        Arrays.fill(rows, FloatTensor.of(new float[512 * 512], 512, 512));
        Samples.of("image", TensorType.of(DType.FLOAT32, 512, 512), rows)
                .save(folder.resolve("large.arrow"), WriteOptions.defaults().compression(Compression.ZSTD));

        assertThat(shell(
                                "export SHEAF_OPTS=-Xmx96m; ./sheaf convert large.arrow out.parquet; ./sheaf inspect out.parquet")
                        .ok())
                .contains("192 rows, 1 column", "(512, 512)");
    }
}
