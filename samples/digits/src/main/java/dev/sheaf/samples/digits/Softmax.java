package dev.sheaf.samples.digits;

import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.IntTensor;
import java.util.Arrays;

/** A linear classifier, trained by gradient descent on cross-entropy. */
public final class Softmax {
    private final int features;
    private final float[][] weights;
    private final float[] biases;

    /** Starts from zero weights. */
    public Softmax(int features, int classes) {
        this.features = features;
        this.weights = new float[classes][features];
        this.biases = new float[classes];
    }

    /** Takes one step on a batch, and returns the batch's summed loss. */
    public double train(FloatTensor inputs, IntTensor labels, double rate) {
        float[] x = inputs.toArray();
        double[][] chances = new double[inputs.size()][];
        Arrays.setAll(chances, row -> chances(x, row));
        double loss = 0;
        for (int row = 0; row < chances.length; row++) {
            int label = labels.get(row);
            loss -= Math.log(chances[row][label]);
            for (int c = 0; c < biases.length; c++) {
                float step = (float) (rate * (chances[row][c] - (c == label ? 1 : 0)) / chances.length);
                biases[c] -= step;
                for (int f = 0; f < features; f++) {
                    weights[c][f] -= step * x[row * features + f];
                }
            }
        }
        return loss;
    }

    /** The number of rows whose likeliest class is their label. */
    public int correct(FloatTensor inputs, IntTensor labels) {
        float[] x = inputs.toArray();
        int correct = 0;
        for (int row = 0; row < inputs.size(); row++) {
            double[] chances = chances(x, row);
            correct += chances[labels.get(row)] == Arrays.stream(chances).max().orElseThrow() ? 1 : 0;
        }
        return correct;
    }

    /** Shape (classes, features). */
    public FloatTensor weights() {
        float[] flat = new float[biases.length * features];
        for (int c = 0; c < biases.length; c++) {
            System.arraycopy(weights[c], 0, flat, c * features, features);
        }
        return FloatTensor.of(flat, biases.length, features);
    }

    /** Shape (classes). */
    public FloatTensor biases() {
        return FloatTensor.of(biases);
    }

    private double[] chances(float[] x, int row) {
        double[] scores = new double[biases.length];
        for (int c = 0; c < scores.length; c++) {
            scores[c] = biases[c];
            for (int f = 0; f < features; f++) {
                scores[c] += weights[c][f] * x[row * features + f];
            }
        }
        double top = Arrays.stream(scores).max().orElseThrow();
        double[] odds =
                Arrays.stream(scores).map(score -> Math.exp(score - top)).toArray();
        double total = Arrays.stream(odds).sum();
        return Arrays.stream(odds).map(odd -> odd / total).toArray();
    }
}
