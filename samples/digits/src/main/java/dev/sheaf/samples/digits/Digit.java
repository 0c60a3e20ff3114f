package dev.sheaf.samples.digits;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;

/**
 * A handwritten digit.
 *
 * @param image darkness from 0 to 1
 * @param ink the places, row by row, of the pixels that are not blank
 */
public record Digit(
        @Tensor(shape = {8, 8}) float[][] image,
        @Ragged int[] ink,
        @Categorical Label label) {}
