package dev.sheaf.tests.writing;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** A small record of which every part can be wrong. */
record Sample(
        long id,
        @Tensor(shape = {2, 2}) float[][] image,
        @Ragged int[] tokens,
        @Categorical(values = {"cat", "dog"}) String label,
        String text,
        List<Instant> seen) {

    static Sample row(long id) {
        return new Sample(
                id,
                new float[][] {{id, 2}, {3, 4}},
                new int[(int) (id % 200)],
                "dog",
                "t" + id,
                List.of(Instant.EPOCH));
    }

    static List<Sample> rows(long from, long to) {
        return LongStream.range(from, to).mapToObj(Sample::row).toList();
    }

    /** The ids at a path, once each row is seen to be the one that belongs to its id. */
    static List<Long> idsAt(Path path) {
        List<Long> ids = new ArrayList<>();
        try (var data = SampleArrow.open(path)) {
            for (Sample found : data) {
                if (!Arrays.deepEquals(found.parts(), row(found.id).parts())) {
                    throw new AssertionError("a changed row: " + Arrays.deepToString(found.parts()));
                }
                ids.add(found.id);
            }
        }
        return ids;
    }

    static List<Long> ids(long from, long to) {
        return LongStream.range(from, to).boxed().toList();
    }

    private Object[] parts() {
        return new Object[] {id, image, tokens, label, text, seen};
    }
}
