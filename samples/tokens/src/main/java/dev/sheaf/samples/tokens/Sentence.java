package dev.sheaf.samples.tokens;

import dev.sheaf.annotations.Ragged;

/** A tokenized text. An immutable value but for its array, which the record's holder owns. */
public record Sentence(long id, @Ragged int[] tokens) {}
