package dev.sheaf.samples.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScoreDigitsTest {
    @Test
    void theExportedModelKnowsTheDigits() throws Exception {
        assertThat(ScoreDigits.accuracy()).isGreaterThan(0.9);
    }
}
