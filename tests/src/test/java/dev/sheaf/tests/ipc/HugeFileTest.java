package dev.sheaf.tests.ipc;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Sheaf;
import dev.sheaf.tests.support.SmallHeap;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "needs sparse files")
class HugeFileTest {
    private static final int ROWS = 1 << 20;
    private static final int BATCHES = 5000;

    @Test
    void twentyGigabytesOpenInASmallHeap(@TempDir Path folder) throws Exception {
        byte[] batch =
                new Forge().batch(List.of(ROWS), Forge.NONE, new byte[4 * ROWS]).bytes();
        ByteBuffer header = ByteBuffer.wrap(batch, 0, batch.length - 4 * ROWS);
        Path path = folder.resolve("huge.arrows");
        try (FileChannel file = FileChannel.open(path, CREATE_NEW, WRITE, SPARSE)) {
            file.write(ByteBuffer.wrap(Forge.stream(Forge.field("x", Forge.INT)).bytes()));
            for (int i = 0; i < BATCHES; i++) {
                // Each body is a hole, up to its last value.
                file.write(header.duplicate());
                file.position(file.position() + 4L * (ROWS - 1)).write(ByteBuffer.wrap(Forge.ints(i)));
            }
        }

        assertThat(SmallHeap.run(HugeFileTest.class, folder, path))
                .containsExactly(String.valueOf((long) ROWS * BATCHES), "{x=0}", "{x=2499}", "{x=4999}");
    }

    public static void main(String[] arguments) {
        try (var data = Sheaf.open(Path.of(arguments[0]))) {
            System.out.println(data.size());
            for (long batches : new long[] {1, BATCHES / 2, BATCHES}) {
                System.out.println(data.get(batches * ROWS - 1));
            }
        }
    }
}
