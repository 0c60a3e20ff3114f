package dev.sheaf.samples.tokens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PaddingTest {
    @Test
    void theReadmeShowsWhatIsPrinted() throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Padding.run(new PrintStream(printed, true, UTF_8));
        assertThat(Files.readAllLines(Path.of("README.md")))
                .containsSequence(printed.toString(UTF_8).lines().toList());
    }
}
