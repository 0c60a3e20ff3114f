package dev.sheaf.samples.digits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DigitsTest {
    @Test
    void learnsTheDigitsAndRunsAgainOverItsOwnFiles(@TempDir Path folder) throws IOException {
        PrintStream quiet = new PrintStream(OutputStream.nullOutputStream());
        double accuracy = Digits.run(folder, quiet);

        assertThat(accuracy).isGreaterThan(0.9);
        assertThat(Digits.run(folder, quiet)).isEqualTo(accuracy);
    }
}
