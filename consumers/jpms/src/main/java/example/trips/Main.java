package example.trips;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Path arrow = Path.of(args[0]);
        List<Trip> rows = List.of(new Trip("red", Instant.now(), 2.5), new Trip("blue", Instant.EPOCH, 40));

        // The Parquet module is found as a service, with no "requires".
        for (Path file : List.of(arrow, arrow.resolveSibling("rows.parquet"))) {
            Files.deleteIfExists(file);
            TripArrow.write(file, rows);
            try (var data = TripArrow.open(file)) {
                List<Trip> read = data.stream().toList();
                if (!read.equals(rows)) {
                    throw new AssertionError("wrote " + rows + ", read " + read);
                }
            }
        }
    }
}
