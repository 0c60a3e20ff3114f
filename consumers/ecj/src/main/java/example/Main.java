package example;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Files.deleteIfExists(file);
        List<Review> rows = List.of(
                new Review("Fine", "good", List.of(1, 2), null, 4.5, Map.of()),
                new Review(null, "bad", Arrays.asList(3, null), null, 0, Map.of("a", new Review.Author(1, Review.Role.EDITOR))));

        ReviewArrow.write(file, rows);
        try (var data = ReviewArrow.open(file)) {
            List<Review> read = data.stream().toList();
            if (!read.equals(rows)) {
                throw new AssertionError("wrote " + rows + ", read " + read);
            }
        }
    }
}
