package dev.sheaf.memory;

import dev.sheaf.errors.BadValueException;
import org.apache.arrow.memory.util.Float16;

/** Converts between {@code float} and IEEE half precision. */
public final class Halves {
    /** The least magnitude that rounds to infinity. */
    private static final float OVERFLOW = 65520f;

    private Halves() {}

    public static float toFloat(short half) {
        return Float16.toFloat(half);
    }

    /** The nearest half. A finite value that has none is a {@link BadValueException}. */
    public static short fromFloat(float value) {
        if (Math.abs(value) >= OVERFLOW && Float.isFinite(value)) {
            throw new BadValueException(
                    "expected a value that FLOAT16 holds (up to 65504), found " + value + "; store it as FLOAT32");
        }
        return Float16.toFloat16(value);
    }
}
