package dev.sheaf.internal.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MappedInputTest {
    @TempDir
    Path folder;

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "needs sparse files")
    void anyRangeUpToTheLimitLiesInOneWindow() throws IOException {
        Path path = folder.resolve("sparse");
        long size = 5L << 30;
        List<Long> marked = new ArrayList<>();
        for (long edge = 1L << 29; edge < size; edge += 1L << 29) {
            marked.addAll(List.of(edge - 68, edge - 4));
        }
        marked.add(size - 8);
        try (FileChannel file = FileChannel.open(path, CREATE_NEW, WRITE, SPARSE)) {
            for (long at : marked) {
                file.write(Bytes.allocate(8).putLong(0, at), at);
            }
        }

        Input input = MappedInput.open(path);

        for (long at : marked) {
            int length = (int) Math.min(Limits.RANGE_BYTES, size - at);
            assertThat(input.read(at, length).getLong(0)).isEqualTo(at);
            long from = Math.max(0, at + 8 - Limits.RANGE_BYTES);
            assertThat(input.read(from, (int) (at + 8 - from)).getLong((int) (at - from)))
                    .isEqualTo(at);
        }
        assertThatThrownBy(() -> input.read(size - 7, 8)).isInstanceOf(BadFileException.class);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void keepsNoDescriptorOpen() throws IOException {
        Path path = Files.write(folder.resolve("data"), new byte[100_000]);
        Input input = MappedInput.open(path);

        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            for (Path descriptor : descriptors.filter(Files::exists).toList()) {
                assertThat(Files.isSameFile(descriptor, path)).isFalse();
            }
        }
        assertThat(input.read(0, 100_000).isDirect()).isTrue();
    }

    @Test
    void readsFromAFileSystemThatCannotMap() throws IOException {
        byte[] bytes = new byte[3_000_000];
        new Random(1).nextBytes(bytes);
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("all.zip"), Map.of("create", "true"))) {
            Input input = MappedInput.open(Files.write(zip.getPath("data"), bytes));

            assertThat(input.read(0, (int) input.size())).isEqualTo(ByteBuffer.wrap(bytes));
        }
    }

    @Test
    void saysWhyAPathIsNoFile() {
        assertThatThrownBy(() -> MappedInput.open(folder.resolve("absent.arrow")))
                .isInstanceOf(StorageException.class)
                .hasMessageEndingWith("absent.arrow: no such file");
        assertThatThrownBy(() -> MappedInput.open(folder))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("found a folder");
    }
}
