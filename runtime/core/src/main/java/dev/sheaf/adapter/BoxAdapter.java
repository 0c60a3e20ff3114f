package dev.sheaf.adapter;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import org.jspecify.annotations.Nullable;

/** A scalar as its box. */
public record BoxAdapter<V>(Element<?, V> element, TensorType type) implements Adapter<V> {
    @Override
    public void write(@Nullable V value, DataBuilder out) {
        element.add(Adapter.require(value), (FlatBuilder) out);
    }

    @Override
    public V read(Data in, int row) {
        return element.box(((FlatData) in).values(), row);
    }

    @Override
    public void readAll(Data in, int from, int count, @Nullable Object[] out, int at, int stride) {
        Boxes.spread(element.get((FlatData) in, from, 1, count), out, at, stride);
    }
}
