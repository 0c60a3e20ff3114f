package dev.sheaf.type;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.NullableData;
import org.jspecify.annotations.Nullable;

/**
 * A value or null, always as a {@code NullableData}. An immutable value, safe in any thread.
 *
 * @param missing the text of the Java value that stands for null in a record, if there is one
 */
public record NullableType(Type value, @Nullable String missing) implements Type {
    /** The type itself if it is nullable already. */
    public static NullableType of(Type type) {
        return type instanceof NullableType nullable ? nullable : new NullableType(type, null);
    }

    @Override
    public Type nonNull() {
        return value;
    }

    @Override
    public Data empty() {
        return new NullableData(null, value.empty());
    }

    @Override
    public String toString() {
        return value + "?";
    }
}
