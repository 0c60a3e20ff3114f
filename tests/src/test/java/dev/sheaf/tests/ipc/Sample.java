package dev.sheaf.tests.ipc;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A row with one of each layout that Sheaf writes. */
record Sample(
        long id,
        boolean flag,
        @Nullable String note,
        @Tensor(shape = {2, 3}) float[][] image,
        @Ragged int[] tokens,
        @Categorical String tag,
        @Categorical Level level,
        Point point,
        Map<String, Integer> counts) {

    enum Level {
        LOW,
        HIGH
    }

    record Point(double x, @Nullable Integer y) {}

    static Sample of(int i) {
        return new Sample(
                i,
                i % 3 == 0,
                i % 4 == 1 ? null : "note é " + i,
                new float[][] {{i, 1, 2}, {3, 4, -i}},
                IntStream.range(i, i + i % 5).toArray(),
                "tag" + i / 3,
                Level.values()[i % 2],
                new Point(i / 2.0, i % 2 == 0 ? null : i),
                i % 2 == 0 ? Map.of() : Map.of("n", i));
    }

    static List<Sample> first(int count) {
        return IntStream.range(0, count).mapToObj(Sample::of).toList();
    }

    /** Text that is equal where rows are, since a record compares arrays by identity. */
    static List<String> show(Iterable<Sample> rows) {
        List<String> shown = new ArrayList<>();
        for (Sample row : rows) {
            shown.add(Arrays.deepToString(new Object[] {
                row.id, row.flag, row.note, row.image, row.tokens, row.tag, row.level, row.point, row.counts
            }));
        }
        return shown;
    }
}
