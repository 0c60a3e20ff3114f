package dev.sheaf.internal.bind;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Utf8CheckTest {
    private static final String[] PIECES = {
        "61",
        "6162636465666768696a",
        "c3a9",
        "e697a5",
        "f09f9880",
        "ed9fbf",
        "ee8080",
        "f48fbfbf",
        "e0a080",
        "f0908080",
        "00"
    };
    private static final String[] FAULTS = {
        "80", "c0af", "c1bf", "e09fbf", "eda080", "f08fbfbf", "f4908080", "f5808080", "ff", "e697", "c3", "e69761"
    };

    @Test
    void agreesWithTheJdkWhereverRowsAreCut() {
        Random random = new Random(2);
        for (int trial = 0; trial < 20_000; trial++) {
            StringBuilder hex = new StringBuilder();
            for (int i = random.nextInt(8); i > 0; i--) {
                String[] from = random.nextInt(12) == 0 ? FAULTS : PIECES;
                hex.append(from[random.nextInt(from.length)]);
            }
            byte[] bytes = HexFormat.of().parseHex(hex);
            int[] offsets = random.ints(4, 0, bytes.length + 1).sorted().toArray();
            if (random.nextBoolean()) {
                offsets = new int[] {0, 0, bytes.length, bytes.length};
            }
            ListData text =
                    new ListData(3, Shapes.buffer(offsets), new FlatData(bytes.length, 1, ByteBuffer.wrap(bytes)));
            int expected = IntStream.range(0, 3)
                    .filter(row -> !Arrays.equals(
                            Utf8.getBytes(text, row), Utf8.get(text, row).getBytes(StandardCharsets.UTF_8)))
                    .findFirst()
                    .orElse(-1);
            assertEquals(expected, Utf8Check.firstInvalid(text, 0, 3), hex.toString());
        }
    }
}
