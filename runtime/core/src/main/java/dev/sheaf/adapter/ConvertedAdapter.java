package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.type.Type;
import java.time.DateTimeException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@code java.time} value that is stored as another Java value, such as its ISO 8601 text. */
public record ConvertedAdapter<T, U>(String name, Adapter<U> stored, Function<T, U> to, Function<U, T> from)
        implements Adapter<T> {
    @Override
    public Type type() {
        return stored.type();
    }

    @Override
    public void write(@Nullable T value, DataBuilder out) {
        stored.write(to.apply(Adapter.require(value)), out);
    }

    @Override
    public T read(Data in, int row) {
        U found = stored.read(in, row);
        try {
            return from.apply(found);
        } catch (DateTimeException e) {
            throw new BadValueException("expected a " + name + ", found " + Text.quote(found.toString()), e);
        }
    }
}
