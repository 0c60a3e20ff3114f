package dev.sheaf.internal.bind;

import dev.sheaf.memory.Data;
import dev.sheaf.spi.Selection;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One step of a plan: from a stored node to the layout of a wanted type. Safe in any thread. */
interface Binder {
    /**
     * Converts the rows of a mask and leaves the others blank. A {@link NullBinder} takes any stored node; all others
     * are given one with its nulls already moved into the mask.
     *
     * @throws Fault for a value that does not fit
     */
    Data bind(Data values, @Nullable ByteBuffer live);

    /** The fields below this one that are read. */
    default Selection selection() {
        return Selection.ALL;
    }

    /** Whether a dictionary should be passed as it is, and not decoded first. */
    default boolean readsDictionaries() {
        return false;
    }

    /** A mask without the values that a file uses in place of null. It is asked for only where null is allowed. */
    default @Nullable ByteBuffer withoutStandIns(Data values) {
        return null;
    }
}
