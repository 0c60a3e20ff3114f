package dev.sheaf.spi;

/** How tensors and categories are stored, which decides the tools that see their shapes. Safe in any thread. */
public enum Layout {
    /** Arrow's own tensor types and dictionaries: for pyarrow and NumPy, and the fastest. */
    CANONICAL,
    /** One level of lists for each axis, and dictionaries: for polars and DuckDB. */
    NESTED,
    /** {@code ArrayND}, {@code ClassLabel} and the features that describe them: for Hugging Face datasets. */
    HUGGING_FACE
}
