package dev.sheaf.tests.loading;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;

/** A row whose every column follows from its id, so that a row in the wrong place or mixed with another shows. */
record Item(
        long id,
        @Tensor(shape = {2, 3}) float[][] grid,
        @Ragged int[] tokens,
        String name,
        @Categorical Kind kind,
        Integer maybe) {
    static final int LONGEST = 40;

    enum Kind {
        COMMON,
        RARE,
        RAREST
    }

    static Item of(long id) {
        Random random = new Random(id * 7919);
        float value = (float) id;
        return new Item(
                id,
                new float[][] {{value, 1, 2}, {3, 4, -value}},
                random.ints(random.nextInt(LONGEST + 1)).toArray(),
                "ré" + id,
                id % 100 == 0 ? Kind.RAREST : id % 10 == 0 ? Kind.RARE : Kind.COMMON,
                id % 3 == 0 ? null : Integer.valueOf((int) (id % 3)));
    }

    /** The id, once every other column is seen to belong to it. */
    long checkedId() {
        Item expected = of(id);
        if (!Arrays.deepEquals(grid, expected.grid)
                || !Arrays.equals(tokens, expected.tokens)
                || !name.equals(expected.name)
                || kind != expected.kind
                || !Objects.equals(maybe, expected.maybe)) {
            throw new AssertionError("the row with id " + id + " holds other values: " + this);
        }
        return id;
    }
}
