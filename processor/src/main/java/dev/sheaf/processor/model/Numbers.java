package dev.sheaf.processor.model;

import dev.sheaf.annotations.DType;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a scalar or a tensor.
 *
 * @param missing the text of the element that stands for null
 */
public record Numbers(
        Primitive primitive,
        DType dtype,
        @Nullable String unit,
        @Nullable String missing) {}
