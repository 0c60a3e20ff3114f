package dev.sheaf.internal.io;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.spi.Input;

/** The check that every input makes, so that a position taken from a damaged file never becomes an index error. */
public final class Ranges {
    private Ranges() {}

    /** Throws {@link BadFileException} unless the range lies within the input. */
    public static void check(Input input, long position, int length) {
        if (position < 0 || length < 0 || position > input.size() - length) {
            throw new BadFileException(
                    input.name(),
                    "the file is damaged or cut short: it has " + input.size() + " bytes, but refers to " + length
                            + " bytes at " + position);
        }
    }
}
