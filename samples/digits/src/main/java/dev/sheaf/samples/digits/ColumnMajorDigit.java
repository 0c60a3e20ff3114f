package dev.sheaf.samples.digits;

import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;

/** The same image as Julia or Fortran sees its memory: with the axes reversed. */
public record ColumnMajorDigit(
        @Tensor(
                shape = {8, 8},
                order = Order.COLUMN_MAJOR)
        float[][] image) {}
