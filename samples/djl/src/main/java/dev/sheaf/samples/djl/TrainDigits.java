package dev.sheaf.samples.djl;

import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.metric.Metrics;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Blocks;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.EasyTrain;
import ai.djl.training.Trainer;
import ai.djl.training.evaluator.Accuracy;
import ai.djl.training.listener.TrainingListener;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import ai.djl.translate.TranslateException;
import dev.sheaf.WriteOptions;
import dev.sheaf.djl.DjlDataset;
import dev.sheaf.samples.digits.DigitArrow;
import dev.sheaf.samples.digits.DigitBatch;
import dev.sheaf.samples.digits.DigitsCsv;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Trains a network with one hidden layer on the digits, with the PyTorch engine. */
public final class TrainDigits {
    private TrainDigits() {}

    /** Takes the file to write, by default {@code target/digits.arrow}. */
    public static void main(String[] args) throws IOException, TranslateException {
        float accuracy =
                train(Path.of(args.length > 0 ? args[0] : "target/digits.arrow"), TrainingListener.Defaults.logging());
        System.out.printf(Locale.ROOT, "Accuracy on unseen rows: %.1f%%%n", 100 * accuracy);
    }

    static float train(Path file, TrainingListener... listeners) throws IOException, TranslateException {
        DigitArrow.write(file, DigitsCsv.load(), WriteOptions.defaults().overwrite());
        Engine.getInstance().setRandomSeed(1);
        try (var digits = DigitArrow.open(file);
                Model model = Model.newInstance("digits")) {
            var split = digits.split(0.2, 1);
            var train = inputs(DjlDataset.of(
                    epoch -> split.train().batches(64).shuffle(42, epoch).reuseBuffers()));
            var test = inputs(DjlDataset.of(split.test().batches(128)));

            model.setBlock(new SequentialBlock()
                    .add(Blocks.batchFlattenBlock())
                    .add(Linear.builder().setUnits(64).build())
                    .add(Activation.reluBlock())
                    .add(Linear.builder().setUnits(10).build()));
            var config = new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss())
                    .optOptimizer(Optimizer.adam()
                            .optLearningRateTracker(Tracker.fixed(0.01f))
                            .build())
                    .addEvaluator(new Accuracy())
                    .addTrainingListeners(listeners);
            try (Trainer trainer = model.newTrainer(config)) {
                trainer.setMetrics(new Metrics());
                trainer.initialize(new Shape(64, 8, 8));
                EasyTrain.fit(trainer, 8, train, test);
                return trainer.getTrainingResult().getValidateEvaluation("Accuracy");
            }
        }
    }

    private static DjlDataset<DigitBatch> inputs(DjlDataset<DigitBatch> batches) {
        return batches.data(DigitBatch::image).label(batch -> batch.label().codes());
    }
}
