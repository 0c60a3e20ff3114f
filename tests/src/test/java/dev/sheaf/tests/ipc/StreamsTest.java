package dev.sheaf.tests.ipc;

import static dev.sheaf.tests.ipc.Forge.NONE;
import static dev.sheaf.tests.ipc.Forge.coded;
import static dev.sheaf.tests.ipc.Forge.field;
import static dev.sheaf.tests.ipc.Forge.ints;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.errors.StorageException;
import dev.sheaf.tests.support.Python;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamsTest {
    private static final ArrowType TEXT = ArrowType.Utf8.INSTANCE;

    @TempDir
    Path folder;

    record Labelled(@Categorical String x) {}

    @ParameterizedTest
    @ValueSource(strings = {"arrows", "arrow", "parquet"})
    void channelsMayTakeAndGiveAFewBytesAtATime(String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        WriteOptions options = WriteOptions.defaults().format(format).rowsPerBatch(7);
        try (var writer = SampleArrow.writer(new Trickle(InputStream.nullInputStream(), bytes), options)) {
            Sample.first(30).forEach(writer::write);
            writer.commit();
        }

        try (var reader = SampleArrow.reader(new Trickle(new ByteArrayInputStream(bytes.toByteArray()), bytes))) {
            assertThat(Sample.show(reader)).isEqualTo(Sample.show(Sample.first(30)));
        }
    }

    @Test
    void temporaryFilesGoToTheScratchFolder() throws IOException {
        List<Labelled> rows = List.of(new Labelled("x".repeat(1 << 21)));
        Path file = folder.resolve("rows.arrow");
        StreamsTest_LabelledArrow.write(file, rows);
        Path scratch = folder.resolve("scratch");
        ReadOptions options = ReadOptions.defaults().scratchFolder(scratch);

        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("rows.zip"), Map.of("create", "true"))) {
            Path packed = Files.copy(file, zip.getPath("rows.arrow"));
            assertThatThrownBy(() -> StreamsTest_LabelledArrow.reader(FileChannel.open(file), options))
                    .isInstanceOf(StorageException.class)
                    .hasMessageContainingAll(scratch.toString(), "ReadOptions.scratchFolder");
            assertThatThrownBy(() -> StreamsTest_LabelledArrow.open(packed, options))
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining(scratch.toString());

            Files.createDirectory(scratch);
            try (var data = StreamsTest_LabelledArrow.open(packed, options);
                    var reader = StreamsTest_LabelledArrow.reader(FileChannel.open(file), options)) {
                assertThat(data.stream().toList()).isEqualTo(rows);
                assertThat(reader.stream().toList()).isEqualTo(rows);
            }
        }
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void shardsWithOtherDecimalsAndTimesOfDayAreJoined() throws IOException {
        Forge first = Forge.stream(
                        field("price", new ArrowType.Decimal(4, 1, 128)), field("at", new ArrowType.Date(DateUnit.DAY)))
                .batch(List.of(1, 1), NONE, ints(1234, 0, 0, 0), NONE, ints(1));
        Forge second = Forge.stream(
                        field("price", new ArrowType.Decimal(3, 3, 128)),
                        field("at", new ArrowType.Timestamp(TimeUnit.SECOND, null)))
                .batch(List.of(1, 1), NONE, ints(125, 0, 0, 0), NONE, ints(60, 0));
        Files.write(folder.resolve("0.arrows"), first.bytes());
        Files.write(folder.resolve("1.arrows"), second.bytes());

        try (var data = Sheaf.open(folder)) {
            assertThat(data.stream().toList())
                    .containsExactly(
                            Map.of("price", new BigDecimal("123.400"), "at", LocalDateTime.of(1970, 1, 2, 0, 0)),
                            Map.of("price", new BigDecimal("0.125"), "at", LocalDateTime.of(1970, 1, 1, 0, 1)));
        }
    }

    @Test
    void theFirstRowsOfAStreamSayWhetherItsDatesHoldTimesOfDay() {
        ArrowType millis = new ArrowType.Date(DateUnit.MILLISECOND);
        byte[] stream = Forge.stream(field("day", millis), field("at", millis))
                .batch(List.of(0, 0), NONE, NONE, NONE, NONE)
                .batch(List.of(1, 1), NONE, ints(86_400_000, 0), NONE, ints(1000, 0))
                .batch(List.of(1, 1), NONE, ints(0, 0), NONE, ints(0, 0))
                .bytes();
        LocalDate epoch = LocalDate.EPOCH;

        try (var reader = Sheaf.reader(Channels.newChannel(new ByteArrayInputStream(stream)))) {
            assertThat(reader.stream().toList())
                    .containsExactly(
                            Map.of("day", epoch.plusDays(1), "at", epoch.atTime(0, 0, 1)),
                            Map.of("day", epoch, "at", epoch.atStartOfDay()));
        }
    }

    @Test
    void aFailedChannelIsNoEndOfStream() {
        InputStream failing = new SequenceInputStream(
                new ByteArrayInputStream(Forge.stream(field("x", TEXT)).bytes()), new InputStream() {
                    @Override
                    public int read() throws IOException {
                        throw new IOException("connection lost");
                    }

                    @Override
                    public int read(byte[] into, int at, int most) throws IOException {
                        return read();
                    }
                });

        try (var reader = Sheaf.reader(Channels.newChannel(failing))) {
            assertThatThrownBy(() -> reader.stream().count())
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining("connection lost");
        }
    }

    @Test
    @Timeout(60)
    void manyDeltasTakeLinearTime() throws IOException {
        Forge stream = Forge.stream(coded("x", 0, TEXT));
        List<Labelled> expected = new ArrayList<>();
        for (int i = 0; i < 30_000; i++) {
            addLabel(stream, 0, i > 0, "label " + i).batch(List.of(2), NONE, ints(i, i / 2));
            expected.addAll(List.of(new Labelled("label " + i), new Labelled("label " + i / 2)));
        }
        Path path = Files.write(folder.resolve("deltas.arrows"), stream.bytes());

        try (var data = StreamsTest_LabelledArrow.open(path);
                var reader = StreamsTest_LabelledArrow.reader(FileChannel.open(path))) {
            assertThat(data.stream().toList()).isEqualTo(expected);
            assertThat(reader.stream().toList()).isEqualTo(expected);
        }
    }

    @Test
    void aDictionaryKeepsTheInnerOneThatItWasSentWith() throws IOException {
        Forge stream = Forge.stream(coded("x", 0, ArrowType.List.INSTANCE, coded("item", 1, TEXT)));
        addLabel(stream, 1, false, "old").dictionary(0, false, List.of(1, 1), NONE, ints(0, 1), NONE, ints(0));
        addLabel(stream, 1, false, "new").batch(List.of(1), NONE, ints(0));
        stream.dictionary(0, true, List.of(1, 2), NONE, ints(0, 2), NONE, ints(0, 0));
        stream.batch(List.of(2), NONE, ints(1, 0));
        Path path = Files.write(folder.resolve("nested.arrows"), stream.bytes());

        try (var data = Sheaf.open(path);
                var reader = Sheaf.reader(FileChannel.open(path))) {
            assertThat(data.stream().toList()).hasToString("[{x=[old]}, {x=[new, new]}, {x=[old]}]");
            assertThat(reader.stream().toList()).hasToString("[{x=[old]}, {x=[new, new]}, {x=[old]}]");
        }
    }

    @Test
    @Tag("python")
    void pyarrowDoesNotTakeAnAbortedStreamForWhole() throws Exception {
        Path path = folder.resolve("aborted.arrows");
        try (var channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                var writer = SampleArrow.writer(channel, WriteOptions.defaults().rowsPerBatch(2))) {
            Sample.first(9).forEach(writer::write);
            writer.abort();
        }

        assertThat(Python.run("""
                import sys, pyarrow as pa
                try:
                    pa.ipc.open_stream(sys.argv[1]).read_all()
                except pa.ArrowInvalid as error:
                    print(error)
                """, path)).contains("metadata bytes");
    }

    private static Forge addLabel(Forge stream, long id, boolean delta, String label) {
        return stream.dictionary(id, delta, List.of(1), NONE, ints(0, label.length()), label.getBytes(UTF_8));
    }

    /** Moves up to seven bytes in a call, and now and then none, as a channel that does not block may. */
    private static final class Trickle implements ReadableByteChannel, WritableByteChannel {
        private final Random random = new Random(1);
        private final InputStream in;
        private final ByteArrayOutputStream out;

        Trickle(InputStream in, ByteArrayOutputStream out) {
            this.in = in;
            this.out = out;
        }

        @Override
        public int read(ByteBuffer into) throws IOException {
            if (in.available() == 0) {
                return -1;
            }
            byte[] bytes = in.readNBytes(Math.min(into.remaining(), random.nextInt(8)));
            into.put(bytes);
            return bytes.length;
        }

        @Override
        public int write(ByteBuffer from) {
            byte[] bytes = new byte[Math.min(from.remaining(), random.nextInt(8))];
            from.get(bytes);
            out.writeBytes(bytes);
            return bytes.length;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
