package dev.sheaf.samples.spark;

import dev.sheaf.annotations.Categorical;

/** What the model makes of one window. */
public record Score(long id, float power, @Categorical Window.State predicted) {}
