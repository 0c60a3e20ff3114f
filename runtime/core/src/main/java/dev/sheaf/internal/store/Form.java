package dev.sheaf.internal.store;

import dev.sheaf.memory.Data;
import java.nio.ByteBuffer;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;

/**
 * How one type is stored.
 *
 * @param check what refuses the values that this form cannot hold, if there are any
 */
record Form(Field field, Lowering lowering, @Nullable Check check) {
    /** Turns a column's rows into the stored node for the field. */
    interface Lowering {
        Lowering SAME = (rows, context) -> rows;

        Data lower(Data rows, Context context);
    }

    /**
     * What a node needs to know of its surroundings.
     *
     * @param present a flag for each row, 0 where it is null or in a null record; null if none is
     * @param mayReplace whether a dictionary may drop the labels of earlier chunks
     */
    record Context(@Nullable ByteBuffer present, boolean mayReplace) {
        Context with(@Nullable ByteBuffer flags) {
            return new Context(flags, mayReplace);
        }
    }

    Form(Field field, Lowering lowering) {
        this(field, lowering, null);
    }

    Data lower(Data rows, Context context) {
        return lowering.lower(rows, context);
    }
}
