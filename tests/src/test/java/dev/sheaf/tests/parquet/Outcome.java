package dev.sheaf.tests.parquet;

import dev.sheaf.Sheaf;
import dev.sheaf.errors.SheafException;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads whole files as a user does, and says how each ended. Any failure but Sheaf's own goes through. */
final class Outcome {
    static final String READ = "read";

    private Outcome() {}

    /** Prints a line for each file. */
    public static void main(String[] files) {
        Arrays.stream(files).map(file -> of(Path.of(file))).forEach(System.out::println);
    }

    static String of(Path file) {
        try (var data = Sheaf.open(file)) {
            // Damage may make a sound file of billions of nulls, which is not worth waiting for.
            data.stream().limit(100_000).forEach(row -> {});
            return READ;
        } catch (SheafException e) {
            if (!e.getMessage().contains(file.toString())) {
                throw new AssertionError("the message does not name " + file, e);
            }
            return e.getClass().getSimpleName() + ": " + e.getMessage().replace('\n', ' ');
        }
    }
}
