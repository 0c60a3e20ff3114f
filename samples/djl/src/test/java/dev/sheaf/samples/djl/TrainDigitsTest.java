package dev.sheaf.samples.djl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import ai.djl.training.listener.TrainingListener;
import ai.djl.util.Platform;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainDigitsTest {
    @Test
    void theNetworkLearnsTheDigits(@TempDir Path folder) throws Exception {
        String platform = Platform.fromSystem("pytorch").getClassifier();
        if (!platform.equals(System.getProperty("djl.platform"))) {
            String reason = "no native PyTorch here; try -Ddjl.platform=" + platform;
            // Surefire counts skipped tests, but prints no reason.
            System.err.println(reason);
            abort(reason);
        }

        assertThat(TrainDigits.train(folder.resolve("digits.arrow"), TrainingListener.Defaults.basic()))
                .isGreaterThan(0.9f);
    }
}
