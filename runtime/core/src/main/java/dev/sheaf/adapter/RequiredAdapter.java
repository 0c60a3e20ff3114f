package dev.sheaf.adapter;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.type.Type;
import org.jspecify.annotations.Nullable;

/** A value that is never null in Java, although its missing value is null in a column. */
public record RequiredAdapter<T>(Adapter<T> nullable) implements Adapter<T> {
    @Override
    public Type type() {
        return nullable.type();
    }

    @Override
    public Adapter<?> inner() {
        return nullable.inner();
    }

    @Override
    public void write(@Nullable T value, DataBuilder out) {
        nullable.write(Adapter.require(value), out);
    }

    @Override
    public T read(Data in, int row) {
        return nullable.read(in, row);
    }
}
