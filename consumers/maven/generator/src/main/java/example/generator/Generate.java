package example.generator;

/** Asks {@link Generator} for its types. */
public @interface Generate {}
