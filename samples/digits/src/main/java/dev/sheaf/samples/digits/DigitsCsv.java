package dev.sheaf.samples.digits;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Reads the digits that ship with this sample. Their credit is in its README. */
public final class DigitsCsv {
    private static final List<Label> LABELS = List.of(Label.values());

    private DigitsCsv() {}

    /** All 1,797 digits. */
    public static List<Digit> load() throws IOException {
        try (InputStream in = new GZIPInputStream(DigitsCsv.class.getResourceAsStream("digits.csv.gz"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(DigitsCsv::parse)
                    .toList();
        }
    }

    private static Digit parse(String line) {
        int[] cells =
                Arrays.stream(line.split(",", -1)).mapToInt(Integer::parseInt).toArray();
        float[][] image = new float[8][8];
        for (int pixel = 0; pixel < 64; pixel++) {
            image[pixel / 8][pixel % 8] = cells[pixel] / 16f;
        }
        int[] ink = IntStream.range(0, 64).filter(pixel -> cells[pixel] > 0).toArray();
        return new Digit(image, ink, LABELS.get(cells[64]));
    }
}
