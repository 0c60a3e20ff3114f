package dev.sheaf.samples.djl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ai.djl.training.listener.TrainingListener;
import ai.djl.util.Platform;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainDigitsTest {
    @Test
    void theNetworkLearnsTheDigits(@TempDir Path folder) throws Exception {
        String platform = Platform.fromSystem("pytorch").getClassifier();
        assumeTrue(
                platform.equals(System.getProperty("djl.platform")),
                "no native PyTorch here; try -Ddjl.platform=" + platform);

        assertThat(TrainDigits.train(folder.resolve("digits.arrow"), TrainingListener.Defaults.basic()))
                .isGreaterThan(0.9f);
    }
}
