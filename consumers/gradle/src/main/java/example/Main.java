package example;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Files.deleteIfExists(file);
        List<Untouched> rows = List.of(new Untouched("a b", List.of(1, 2)), new Untouched("", List.of()));

        UntouchedArrow.write(file, rows);
        try (var data = UntouchedArrow.open(file)) {
            List<Untouched> read = data.stream().toList();
            if (!read.equals(rows)) {
                throw new AssertionError("wrote " + rows + ", read " + read);
            }
        }
    }
}
