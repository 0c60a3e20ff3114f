package dev.sheaf.tests.ipc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sheaf.WriteOptions;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.spi.Compression;
import dev.sheaf.tests.support.Shared;
import dev.sheaf.tests.support.SmallHeap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadFilesTest {
    @TempDir
    Path folder;

    static Stream<Arguments> lookalikes() {
        return Stream.of(
                arguments("empty", ""),
                arguments("Git LFS pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"),
                arguments("Feather v1", "FEA1\0\0\0\0FEA1"),
                arguments("CSV", "id,label\n1,cat\n"),
                arguments("JSON", "\357\273\277 {\"id\": 1}\n"),
                arguments("HTML", "<!DOCTYPE html><title>404</title>"),
                arguments("gzip", "\037\213\010\0\0\0\0\0\0\003"),
                arguments("zip", "PK\003\004\024\0\0\0\010\0"),
                arguments("NumPy", "\223NUMPY\001\0v\0"),
                arguments("zeros", "\0".repeat(5000)),
                arguments("01 02 03", "\001\002\003"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lookalikes")
    void saysWhatAFileIsInstead(String kind, String content) throws IOException {
        byte[] bytes = content.getBytes(ISO_8859_1);
        Path path = Files.write(folder.resolve("data.arrow"), bytes);

        assertThat(Reading.outcome(() -> Reading.asFile(path))).contains(path.toString(), kind);
        assertThat(Reading.outcome(() -> Reading.asChannel(bytes))).contains(kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrow", "arrows"})
    void whatSheafWroteIsRefusedWhereverItIsCut(String extension) throws IOException {
        byte[] whole = Files.readAllBytes(write(extension, Compression.NONE));
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            Path path = Files.write(folder.resolve(length + ".arrow"), cut);

            assertThat(Reading.outcome(() -> Reading.asFile(path)))
                    .startsWith("BadFile")
                    .contains(path.toString(), "cut short");
            assertThat(Reading.outcome(() -> Reading.asChannel(cut)))
                    .startsWith("BadFile")
                    .contains("cut short");
        }
    }

    @Test
    void zerosInPlaceOfTheEndMarkAreNoEndMark() throws IOException {
        byte[] stream = Files.readAllBytes(write("arrows", Compression.NONE));
        Arrays.fill(stream, stream.length - 8, stream.length, (byte) 0);

        assertThatThrownBy(() -> Reading.asChannel(stream)).hasMessageContaining("end mark");
    }

    @Test
    void anotherWritersStreamNeedsNoEndMark() {
        Forge stream = Forge.stream(Forge.field("x", Forge.INT)).batch(List.of(2), Forge.NONE, Forge.ints(1, 2));

        assertThat(Reading.asChannel(stream.bytes())).isEqualTo(2);
    }

    @Test
    void anAbortedStreamIsCutShort() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (var writer = SampleArrow.writer(
                Channels.newChannel(out), WriteOptions.defaults().rowsPerBatch(2))) {
            Sample.first(9).forEach(writer::write);
            writer.abort();
        }

        assertThatThrownBy(() -> Reading.asChannel(out.toByteArray()))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("cut short");
    }

    @Test
    void joinedStreamsAreNotReadAsTheFirst() throws IOException {
        Path path = write("arrows", Compression.NONE);
        Files.write(path, Files.readAllBytes(path), StandardOpenOption.APPEND);

        assertThatThrownBy(() -> Reading.asFile(path)).hasMessageContaining("follow the stream's end");
    }

    @Test
    void mutantsAreReadOrRefusedInASmallHeap() throws Exception {
        List<Object> arguments = new ArrayList<>(List.of(400));
        for (Compression compression : Compression.values()) {
            arguments.addAll(List.of(write("arrow", compression), write("arrows", compression)));
        }
        for (String name :
                List.of("binary_view", "list_view", "nested_dictionary", "nested_large_offsets", "datetime")) {
            arguments.add(Shared.path("public/arrow-testing/cpp-21.0.0/generated_" + name + ".stream"));
        }
        arguments.add(Shared.path("inputs/same/dictionary_delta.arrow"));

        List<String> readAndRefused = SmallHeap.run(Mutants.class, folder, arguments.toArray());

        assertThat(readAndRefused).map(Long::valueOf).hasSize(2).allMatch(count -> count > 500);
    }

    private Path write(String extension, Compression compression) {
        Path path = folder.resolve(compression + "." + extension);
        SampleArrow.write(
                path,
                Sample.first(5),
                WriteOptions.defaults().compression(compression).rowsPerBatch(3));
        return path;
    }
}
