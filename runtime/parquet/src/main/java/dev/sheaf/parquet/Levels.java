package dev.sheaf.parquet;

import dev.sheaf.internal.io.Limits;
import java.util.Arrays;

/**
 * Where a field lies in Parquet's nesting.
 *
 * @param defined the definition level from which the field is not null
 * @param elements for the rows (0) and for each list around the field, the definition level from which it has an
 *     element
 */
record Levels(int defined, int[] elements) {
    static final Levels ROOT = new Levels(0, new int[1]);

    /** The deepest path in a schema, in Parquet's groups. A list takes two. Levels must fit in a byte. */
    static final int DEEPEST = 2 * Limits.DEPTH;

    /** The number of lists around the field, which is its greatest repetition level. */
    int depth() {
        return elements.length - 1;
    }

    Levels optional() {
        return new Levels(defined + 1, elements);
    }

    Levels repeated() {
        int[] deeper = Arrays.copyOf(elements, elements.length + 1);
        deeper[elements.length] = defined + 1;
        return new Levels(defined + 1, deeper);
    }

    /** The bits that hold any number up to the greatest. */
    static int bitsFor(int greatest) {
        return 32 - Integer.numberOfLeadingZeros(greatest);
    }
}
