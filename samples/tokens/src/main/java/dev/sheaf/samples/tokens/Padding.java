package dev.sheaf.samples.tokens;

import dev.sheaf.Batches;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Pads one epoch of generated sentences in three ways, and prints what each costs. */
public final class Padding {
    private static final int SENTENCES = 50_000;
    private static final int LONGEST = 512;
    private static final int BAR = 40;

    private Padding() {}

    public static void main(String[] arguments) throws IOException {
        run(System.out);
    }

    static void run(PrintStream out) throws IOException {
        Path folder = Files.createTempDirectory("tokens");
        Path file = folder.resolve("sentences.arrow");
        Random random = new Random(1);
        try {
            SentenceArrow.write(
                    file,
                    () -> IntStream.range(0, SENTENCES)
                            .mapToObj(id -> generate(id, random))
                            .iterator());
            try (var data = SentenceArrow.open(file)) {
                out.printf(Locale.ROOT, "%,d generated sentences of 1 to %d tokens%n%n", data.size(), LONGEST);
                out.printf("%-28s %7s %9s %7s%n", "", "batches", "largest", "padding");
                report(out, "64 rows, shuffled", data.batches(64).shuffle(42, 0));
                report(
                        out,
                        "64 rows of similar length",
                        data.batches(64).shuffle(42, 0).groupByLength("tokens"));
                report(
                        out,
                        "a budget of 4,096 tokens",
                        data.batches(1024).shuffle(42, 0).groupByLength("tokens", 4096));
                out.printf("%n'largest' is the most cells in one padded batch. '#' is tokens, '.' is padding.%n");
            }
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    /** Lengths are log-normal: most sentences are short, and a few are very long. */
    private static Sentence generate(int id, Random random) {
        int length = (int) Math.min(LONGEST, 1 + Math.exp(3.8 + 0.8 * random.nextGaussian()));
        return new Sentence(id, random.ints(length, 1, 30_000).toArray());
    }

    private static void report(PrintStream out, String name, Batches<SentenceBatch> batches) {
        long tokens = 0;
        long cells = 0;
        long largest = 0;
        for (SentenceBatch batch : batches) {
            int[] shape = batch.tokens().padded(0).shape();
            long padded = (long) shape[0] * shape[1];
            tokens += batch.tokens().values().shape()[0];
            cells += padded;
            largest = Math.max(largest, padded);
        }
        double padding = 1 - (double) tokens / (double) cells;
        int dots = (int) Math.round(BAR * padding);
        out.printf(
                Locale.ROOT,
                "%-28s %7d %,9d %6.1f%%  %s%n",
                name,
                batches.size(),
                largest,
                100 * padding,
                "#".repeat(BAR - dots) + ".".repeat(dots));
    }
}
