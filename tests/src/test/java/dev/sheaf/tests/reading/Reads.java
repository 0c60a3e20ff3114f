package dev.sheaf.tests.reading;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sheaf.Dataset;
import dev.sheaf.errors.SheafException;
import dev.sheaf.tests.support.Python;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.function.Executable;

/** Helpers for the tests of reading. */
final class Reads {
    private static Path forms;

    private Reads() {}

    static void runScript(String name, Object... arguments) throws IOException {
        try (InputStream script = Reads.class.getResourceAsStream(name)) {
            Python.run(new String(script.readAllBytes(), StandardCharsets.UTF_8), arguments);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** The folder that {@code forms.py} fills, once for all tests. */
    static synchronized Path forms() {
        if (forms == null) {
            try {
                Path folder = Files.createTempDirectory(Path.of("target"), "forms");
                runScript("forms.py", folder);
                forms = folder;
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }
        return forms;
    }

    static Path form(String name) {
        return forms().resolve(name + ".arrow");
    }

    static <R> List<R> all(Dataset<R, ?> data) {
        try (data) {
            return data.stream().toList();
        }
    }

    /** One component of each row, with arrays spelled out. */
    static <R> String show(Dataset<R, ?> data, Function<R, Object> component) {
        return Arrays.deepToString(all(data).stream().map(component).toArray());
    }

    static <E extends SheafException> E refused(Class<E> type, Executable reading, String... parts) {
        E error = assertThrows(type, reading);
        for (String part : parts) {
            assertTrue(error.getMessage().contains(part), () -> "no \"" + part + "\" in: " + error.getMessage());
        }
        return error;
    }
}
