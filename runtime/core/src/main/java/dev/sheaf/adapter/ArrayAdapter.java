package dev.sheaf.adapter;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A list as an array of objects. */
public record ArrayAdapter<T extends @Nullable Object>(ListAdapter<T> list, IntFunction<T[]> allocate)
        implements Adapter<T[]> {
    @Override
    public Type type() {
        return list.type();
    }

    @Override
    public Adapter<T> inner() {
        return list.inner();
    }

    @Override
    public void write(T @Nullable [] value, DataBuilder out) {
        list.writeAll(Arrays.asList(Adapter.require(value)), out);
    }

    @Override
    public T[] read(Data in, int row) {
        List<T> elements = list.read(in, row);
        return elements.toArray(allocate.apply(elements.size()));
    }
}
