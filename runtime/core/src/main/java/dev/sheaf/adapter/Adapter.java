package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.type.Type;
import org.jspecify.annotations.Nullable;

/** Writes and reads the Java values of one {@link Type}. Immutable, and safe in any thread. */
public interface Adapter<T extends @Nullable Object> {
    Type type();

    /**
     * Adds one row to a builder of the type's layout. A value that does not fit is a {@link BadValueException}, after
     * which the caller truncates the builder.
     */
    void write(@Nullable T value, DataBuilder out);

    /** A row as a value that owns its data. */
    T read(Data in, int row);

    /** One component of the record that is being made. */
    @SuppressWarnings({"unchecked", "NullAway"}) // This adapter put it there.
    default T read(RowView in, int column) {
        return (T) in.objects[in.base + column];
    }

    /** Reads consecutive rows into places that are {@code stride} apart. An error need not say where it arose. */
    default void readAll(Data in, int from, int count, @Nullable Object[] out, int at, int stride) {
        for (int i = 0; i < count; i++) {
            out[at + i * stride] = read(in, from + i);
        }
    }

    /** The adapter of the values within a nullable, a list or a map's entries. */
    default Adapter<?> inner() {
        throw new IllegalStateException(type() + " has no inner values");
    }

    /** Refuses null. */
    static <V> V require(@Nullable V value) {
        if (value == null) {
            throw new BadValueException("expected a value, found null; declare it @Nullable to allow nulls");
        }
        return value;
    }
}
