package dev.sheaf.samples.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.sheaf.Stacker;
import dev.sheaf.column.IntTensor;
import dev.sheaf.column.LongTensor;
import dev.sheaf.onnx.OnnxModel;
import dev.sheaf.samples.digits.Digit;
import dev.sheaf.samples.digits.DigitArrow;
import dev.sheaf.samples.digits.DigitBatch;
import dev.sheaf.samples.digits.DigitsCsv;
import dev.sheaf.samples.digits.Softmax;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Trains a classifier, exports it to ONNX, and scores unseen digits as a server would, 32 at a time. */
public final class ScoreDigits {
    private ScoreDigits() {}

    /** Takes no arguments. */
    public static void main(String[] args) throws IOException, OrtException {
        System.out.printf(Locale.ROOT, "Accuracy on unseen rows, scored by ONNX Runtime: %.1f%%%n", 100 * accuracy());
    }

    static double accuracy() throws IOException, OrtException {
        List<Digit> digits = new ArrayList<>(DigitsCsv.load());
        Collections.shuffle(digits, new Random(1));
        List<Digit> requests = digits.subList(0, 352);
        byte[] onnx = train(DigitArrow.stack(digits.subList(requests.size(), digits.size())));

        OrtEnvironment environment = OrtEnvironment.getEnvironment();
        environment.setTelemetry(false);
        try (OrtSession session = environment.createSession(onnx)) {
            OnnxModel<DigitBatch> model = OnnxModel.of(session, DigitArrow.codec());
            Stacker<Digit, DigitBatch> stacker = DigitArrow.stacker(32);
            int correct = 0;
            for (Digit request : requests) {
                stacker.add(request);
                if (stacker.isFull()) {
                    LongTensor guesses = model.run(stacker.batch()).get("digit", LongTensor.class);
                    IntTensor labels = stacker.batch().label().codes();
                    for (int row = 0; row < guesses.size(); row++) {
                        correct += guesses.get(row) == labels.get(row) ? 1 : 0;
                    }
                    stacker.clear();
                }
            }
            return (double) correct / requests.size();
        }
    }

    private static byte[] train(DigitBatch rows) {
        Softmax model = new Softmax(64, 10);
        for (int step = 0; step < 200; step++) {
            model.train(rows.image(), rows.label().codes(), 2);
        }
        return LinearModel.export(model.weights(), model.biases());
    }
}
