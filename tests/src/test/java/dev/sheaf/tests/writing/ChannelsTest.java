package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.WriteOptions;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.spi.Compression;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelsTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final WritableByteChannel channel = Channels.newChannel(bytes);

    @TempDir
    Path folder;

    private Path saved() throws IOException {
        return Files.write(folder.resolve("saved"), bytes.toByteArray());
    }

    @ParameterizedTest
    @CsvSource({",\u00ff\u00ff\u00ff\u00ff", "arrow,ARROW1", "parquet,PAR1"})
    void aChannelGetsAStreamOrTheFormatAskedForAndStaysOpen(String format, String start) throws IOException {
        try (var writer = format == null
                ? SampleArrow.writer(channel)
                : SampleArrow.writer(channel, WriteOptions.defaults().format(format))) {
            Sample.rows(0, 5).forEach(writer::write);
            writer.commit();
            assertThat(writer.bytes()).isEqualTo(bytes.size());
        }
        assertThat(channel.isOpen()).isTrue();
        assertThat(bytes.toString(StandardCharsets.ISO_8859_1)).startsWith(start);
        assertThat(Sample.idsAt(saved())).isEqualTo(Sample.ids(0, 5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStreamWithNoCommitDoesNotPassForWhole(boolean abort) throws IOException {
        var writer = SampleArrow.writer(channel, WriteOptions.defaults().rowsPerBatch(2));
        Sample.rows(0, 5).forEach(writer::write);
        if (abort) {
            writer.abort();
        } else {
            assertThatThrownBy(writer::close)
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining("cut off");
        }
        writer.close();
        Path path = saved();
        assertThatThrownBy(() -> Sample.idsAt(path)).isInstanceOf(BadFileException.class);
    }

    @Test
    void afterAFailedWriteNothingIsCommitted() throws IOException {
        OutputStream failingOnce = new OutputStream() {
            private int room = 5000;

            @Override
            public void write(int value) throws IOException {
                if (room-- == 0) {
                    throw new IOException("No space left on device");
                }
                bytes.write(value);
            }
        };
        try (var writer = SampleArrow.writer(
                Channels.newChannel(failingOnce), WriteOptions.defaults().rowsPerBatch(10))) {
            assertThatThrownBy(() -> Sample.rows(0, 100).forEach(writer::write))
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining("No space left");
            assertThatThrownBy(() -> writer.write(Sample.row(0))).isInstanceOf(StorageException.class);
            assertThatThrownBy(writer::commit)
                    .isInstanceOf(StorageException.class)
                    .hasRootCauseMessage("No space left on device");
        }
        Path path = saved();
        assertThatThrownBy(() -> Sample.idsAt(path)).isInstanceOf(BadFileException.class);
    }

    @Test
    void aFailureOnTheWritersThreadReachesTheCaller() throws IOException {
        FileChannel file = FileChannel.open(folder.resolve("a"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        var writer = SampleArrow.writer(file, WriteOptions.defaults().rowsPerBatch(1000));
        Sample.rows(0, 1000).forEach(writer::write);
        file.close();
        Sample.rows(0, 1000).forEach(writer::write);
        assertThatThrownBy(writer::commit).isInstanceOf(StorageException.class).hasMessageContaining("ClosedChannel");
        writer.close();
    }

    @Test
    void optionsSurviveSerialization() throws IOException, ClassNotFoundException {
        WriteOptions options = WriteOptions.huggingFace()
                .overwrite()
                .compression(Compression.LZ4)
                .format("arrow")
                .shardSize(9)
                .rowsPerBatch(3);
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(options);
        }
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertThat(in.readObject()).isEqualTo(options).isNotEqualTo(options.rowsPerBatch(4));
        }
    }
}
