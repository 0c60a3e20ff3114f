package dev.sheaf.tests.ipc;

import dev.sheaf.Sheaf;
import dev.sheaf.errors.SheafException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Reads every value of a file, both ways. As a program, it prints how each file given to it fared. */
final class Reading {
    private Reading() {}

    public static void main(String[] files) throws IOException {
        for (String file : files) {
            byte[] bytes = Files.readAllBytes(Path.of(file));
            System.out.println(outcome(() -> asFile(Path.of(file))));
            System.out.println(outcome(() -> asChannel(bytes)));
        }
    }

    static long asFile(Path path) {
        try (var data = Sheaf.open(path)) {
            return count(data);
        }
    }

    static long asChannel(byte[] bytes) {
        try (var reader = Sheaf.reader(Channels.newChannel(new ByteArrayInputStream(bytes)))) {
            return count(reader);
        }
    }

    /** The number of rows, or Sheaf's error. Any other failure passes through. */
    static String outcome(Supplier<Long> read) {
        try {
            return read.get() + " rows";
        } catch (SheafException e) {
            return e.getClass().getSimpleName() + ": " + e.getMessage().replace('\n', ' ');
        }
    }

    private static long count(Iterable<Map<String, Object>> rows) {
        long count = 0;
        for (Map<String, Object> row : rows) {
            Objects.requireNonNull(row);
            count++;
        }
        return count;
    }
}
