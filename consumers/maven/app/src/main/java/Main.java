import example.library.Place;
import example.made.Species;
import example.made.Stamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Files.deleteIfExists(file);
        List<Pet> rows = List.of(
                new Pet(Species.DOG, List.of(new Stamp(7)), 9.5f, null, new Place("Oslo", List.of())),
                new Pet(null, List.of(), 3f, null, new Place(null, Arrays.asList("High Street", null))));

        PetArrow.write(file, rows);
        try (var data = PetArrow.open(file)) {
            List<Pet> read = data.stream().toList();
            if (!read.equals(rows)) {
                throw new AssertionError("wrote " + rows + ", read " + read);
            }
        }
    }
}
