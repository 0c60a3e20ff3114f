package dev.sheaf.tests.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Sheaf;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.tests.support.SmallHeap;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class HugeRowTest {
    record Flag(boolean on) {}

    @ArrowRecord
    record Flags(List<Flag> flags) {}

    public static void main(String[] args) {
        try (var data = Sheaf.open(Path.of(args[0]))) {
            System.out.println(data.batch(0, 1).size());
            System.out.println(data.get(0).size());
        } catch (BadValueException e) {
            System.out.println(e.getMessage());
        }
    }

    @Test
    void anUntypedRowThatCannotFitInTheHeapIsRefused(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("flags.arrow");
        HugeRowTest_FlagsArrow.write(file, List.of(new Flags(Collections.nCopies(3_000_000, new Flag(true)))));

        List<String> printed = SmallHeap.run(HugeRowTest.class, folder, file);

        assertThat(printed.get(0)).isEqualTo("1");
        assertThat(printed.get(1)).contains("flags.arrow", "row 0", "read it as a batch");
    }
}
