package dev.sheaf.spark;

/**
 * How times that are stored in nanoseconds enter a DataFrame, whose timestamps and intervals hold microseconds. An
 * immutable value, safe in any thread.
 */
public enum Nanoseconds {
    /** As timestamps and intervals; a value that these cannot hold is an error. The default. */
    EXACT,
    /** As timestamps and intervals, rounded down to a microsecond. */
    TRUNCATE,
    /** As a {@code BIGINT} of nanoseconds, which is written back as the time that it was. */
    LONG
}
