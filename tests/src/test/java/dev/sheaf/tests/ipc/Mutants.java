package dev.sheaf.tests.ipc;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** As a program: reads seeded mutants of the given files, and prints how many were read and how many refused. */
final class Mutants {
    private static final long[] EXTREMES = {
        0, 1, -1, -2, 8, 255, 65_536, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE
    };

    private Mutants() {}

    public static void main(String[] arguments) throws IOException {
        int rounds = Integer.parseInt(arguments[0]);
        Path mutant = Files.createTempFile("mutant", ".arrow");
        long read = 0;
        long refused = 0;
        for (String file : List.of(arguments).subList(1, arguments.length)) {
            byte[] original = Files.readAllBytes(Path.of(file));
            Random random = new Random(original.length);
            for (int round = 0; round < rounds; round++) {
                byte[] bytes = mutate(original, random);
                // A mapped file must not change in place.
                Files.delete(mutant);
                Files.write(mutant, bytes);
                try {
                    String outcome = Reading.outcome(
                            round % 2 == 0 ? () -> Reading.asFile(mutant) : () -> Reading.asChannel(bytes));
                    if (outcome.matches("\\d+ rows")) {
                        read++;
                    } else if (outcome.contains(round % 2 == 0 ? mutant.toString() : "the stream")) {
                        refused++;
                    } else {
                        throw new AssertionError("the error does not name the file: " + outcome);
                    }
                } catch (RuntimeException | Error e) {
                    throw new AssertionError("mutant " + round + " of " + file, e);
                }
            }
        }
        System.out.println(read);
        System.out.println(refused);
    }

    private static byte[] mutate(byte[] original, Random random) {
        byte[] bytes = original.clone();
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(bytes.length - 8);
            long extreme = EXTREMES[random.nextInt(EXTREMES.length)];
            switch (random.nextInt(5)) {
                case 0 -> bytes[at] = (byte) random.nextInt();
                case 1 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
                case 2 -> words.putInt(at & -4, words.getInt(at & -4) + random.nextInt(17) - 8);
                case 3 -> words.putInt(at & -4, (int) extreme);
                default -> words.putLong(at & -8, extreme);
            }
        }
        return bytes;
    }
}
