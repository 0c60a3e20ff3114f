package dev.sheaf.column;

/**
 * How one ragged axis is padded. An immutable value, safe in any thread.
 *
 * @param atLeft whether the padding comes before the values
 * @param length the length to pad to, or -1 for the longest row's
 * @param multiple what the length is rounded up to a multiple of
 */
public record Padding(boolean atLeft, int length, int multiple) {
    /** Refuses a negative length other than -1, and a multiple below 1. */
    public Padding {
        if (length < -1 || multiple < 1) {
            throw new IllegalArgumentException("cannot pad to length " + length + " and a multiple of " + multiple);
        }
    }

    /** After the values, to the longest row. */
    public static Padding right() {
        return new Padding(false, -1, 1);
    }

    /** Before the values, to the longest row. */
    public static Padding left() {
        return new Padding(true, -1, 1);
    }

    /** To a fixed length. A longer row is an error: cut it with {@code first(n)} or {@code last(n)}. */
    public Padding to(int fixedLength) {
        return new Padding(atLeft, fixedLength, multiple);
    }

    /** With the length rounded up to a multiple. */
    public Padding multipleOf(int step) {
        return new Padding(atLeft, length, step);
    }
}
