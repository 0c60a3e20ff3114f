package dev.sheaf.samples.digits;

import dev.sheaf.WriteOptions;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Writes the digits, reopens them, trains on shuffled batches and scores unseen rows. */
public final class Digits {
    private static final int EPOCHS = 20;
    private static final String SHADES = " .:-=+*#@";

    private Digits() {}

    /** Takes the folder for the files, by default {@code target/data}. */
    public static void main(String[] args) throws IOException {
        run(Path.of(args.length > 0 ? args[0] : "target/data"), System.out);
    }

    /** Returns the accuracy on the test file. */
    static double run(Path folder, PrintStream out) throws IOException {
        List<Digit> digits = new ArrayList<>(DigitsCsv.load());
        Collections.shuffle(digits, new Random(1));
        int cut = digits.size() * 4 / 5;
        Path trainFile = folder.resolve("train.arrow");
        Path testFile = folder.resolve("test.arrow");
        WriteOptions overwrite = WriteOptions.defaults().overwrite();
        DigitArrow.write(trainFile, digits.subList(0, cut), overwrite);
        DigitArrow.write(testFile, digits.subList(cut, digits.size()), overwrite);

        try (var train = DigitArrow.open(trainFile);
                var test = DigitArrow.open(testFile);
                var columnMajor = ColumnMajorDigitArrow.open(testFile)) {
            out.printf(
                    "Wrote %d training rows and %d test rows to %s%n%n",
                    train.size(), test.size(), folder.toAbsolutePath());

            Softmax model = new Softmax(64, Label.values().length);
            for (int epoch = 1; epoch <= EPOCHS; epoch++) {
                double loss = 0;
                for (DigitBatch batch : train.batches(64).shuffle(42, epoch)) {
                    loss += model.train(batch.image(), batch.label().codes(), 1);
                }
                if (epoch == 1 || epoch % 5 == 0) {
                    out.printf(Locale.ROOT, "epoch %2d  loss %.3f%n", epoch, loss / train.size());
                }
            }

            Digit shown = test.get(0);
            float[][] reversed = columnMajor.get(0).image();
            out.printf(
                    "%nTest row 0 is a %s. A column-major record sees the same bytes with the axes reversed.%n%n",
                    shown.label());
            out.printf("  %-24s%s%n", "row-major", "column-major");
            for (int line = 0; line < 8; line++) {
                out.printf("  |%s|      |%s|%n", draw(shown.image()[line]), draw(reversed[line]));
            }
            out.printf(
                    "  %-24s%s%n",
                    "batch " + Arrays.toString(test.batch(0, 64).image().shape()),
                    "batch " + Arrays.toString(columnMajor.batch(0, 64).image().shape()));

            int correct = 0;
            for (DigitBatch batch : test.batches(128)) {
                correct += model.correct(batch.image(), batch.label().codes());
            }
            double accuracy = (double) correct / test.size();
            out.printf(Locale.ROOT, "%nAccuracy on %d unseen rows: %.1f%%%n", test.size(), 100 * accuracy);
            return accuracy;
        }
    }

    private static String draw(float[] pixels) {
        StringBuilder line = new StringBuilder();
        for (float darkness : pixels) {
            char shade = SHADES.charAt(Math.round(darkness * (SHADES.length() - 1)));
            line.append(shade).append(shade);
        }
        return line.toString();
    }
}
