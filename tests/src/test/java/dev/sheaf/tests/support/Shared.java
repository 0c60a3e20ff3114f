package dev.sheaf.tests.support;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the test files that lie beside the project, in {@code ../shared}. */
public final class Shared {
    private Shared() {}

    /** Skips the test where the folder is absent, or fails it under {@code CI=true}. */
    public static Path path(String relative) {
        Path shared = Path.of(System.getProperty("sheaf.root"), "..", "shared").normalize();
        if (!Files.isDirectory(shared)) {
            String message = "the test files in " + shared + " are absent";
            return "true".equals(System.getenv("CI")) ? fail(message) : abort(message);
        }
        return shared.resolve(relative);
    }
}
