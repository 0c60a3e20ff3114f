package dev.sheaf.type;

import dev.sheaf.memory.Data;
import java.io.Serializable;

/** The type of one row of a column. An immutable value, safe in any thread; its text is for messages. */
public sealed interface Type extends Serializable
        permits TensorType,
                PlainType,
                CategoryType,
                TimeType,
                DecimalType,
                ListType,
                MapType,
                StructType,
                NullableType {
    /** No rows, in the layout that every column of this type has. For Sheaf's own modules. */
    Data empty();

    /** This type without its outer {@link NullableType}, if it has one. */
    default Type nonNull() {
        return this;
    }
}
