package dev.sheaf.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * The elements of a scalar or a tensor.
 *
 * @param missing the text of the element that stands for null
 */
public record Numbers(
        Primitive primitive,
        Dtype dtype,
        @Nullable String unit,
        @Nullable String missing) {}
