package dev.sheaf.tests.reading;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import org.jspecify.annotations.Nullable;

/** The record that opens every file of {@code shared/inputs}. */
record Row(
        long id,

        @Tensor(
                shape = {2, 3, 4},
                axes = {"C", "H", "W"})
        float[][][] image,

        @Ragged int[] tokenIds,
        @Categorical Level level,
        @Nullable String note) {}
