package dev.sheaf.tests.ipc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A target for Jazzer, which no build runs: any bytes must be read or refused with one of Sheaf's errors. With Jazzer
 * and the tests' class path, and a folder of small Arrow files:
 *
 * <pre>
 * java -Xmx256m com.code_intelligence.jazzer.Jazzer --target_class=dev.sheaf.tests.ipc.OpenFuzzer \
 *     --instrumentation_includes='dev.sheaf.**' -timeout=30 -max_total_time=120 folder
 * </pre>
 *
 * Each finding becomes a case in {@link HostileFilesTest}.
 */
public final class OpenFuzzer {
    private OpenFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Path file = Files.write(Files.createTempFile("fuzz", ".arrow"), bytes);
        try {
            Reading.outcome(() -> Reading.asFile(file));
            Reading.outcome(() -> Reading.asChannel(bytes));
        } finally {
            Files.delete(file);
        }
    }
}
