package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.type.Type;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value or null, as an {@code Optional}. */
public record OptionalAdapter<T>(NullableAdapter<T> nullable) implements Adapter<Optional<T>> {
    @Override
    public Type type() {
        return nullable.type();
    }

    @Override
    public Adapter<T> inner() {
        return nullable.inner();
    }

    @Override
    @SuppressWarnings({"NullableOptional", "OptionalAssignedToNull"}) // A record can hold one all the same.
    public void write(@Nullable Optional<T> value, DataBuilder out) {
        if (value == null) {
            throw new BadValueException("expected an Optional, found null; use Optional.empty()");
        }
        nullable.write(value.orElse(null), out);
    }

    @Override
    public Optional<T> read(Data in, int row) {
        return Optional.ofNullable(nullable.read(in, row));
    }
}
