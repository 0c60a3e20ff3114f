package dev.sheaf.adapter;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.TensorType;
import org.jspecify.annotations.Nullable;

/** A list of scalars as a primitive array, which is copied in bulk. */
public record RaggedAdapter<A, V>(Element<A, V> element, ListType type) implements Adapter<A> {
    @Override
    public Adapter<V> inner() {
        return new BoxAdapter<>(element, (TensorType) type.element());
    }

    @Override
    public void write(@Nullable A value, DataBuilder out) {
        A array = Adapter.require(value);
        ListBuilder list = (ListBuilder) out;
        FlatBuilder values = (FlatBuilder) list.child();
        int length = element.length(array);
        values.claim(length);
        element.put(array, values, values.rows(), 1);
        values.advance(length);
        list.endRow();
    }

    @Override
    public A read(Data in, int row) {
        ListData list = (ListData) in;
        int start = list.offset(row);
        return element.get((FlatData) list.child(), start, 1, list.offset(row + 1) - start);
    }

    @Override
    public void readAll(Data in, int from, int count, @Nullable Object[] out, int at, int stride) {
        ListData list = (ListData) in;
        FlatData values = (FlatData) list.child();
        int[] offsets = list.offsets(from, count);
        for (int i = 0; i < count; i++) {
            out[at + i * stride] = element.get(values, offsets[i], 1, offsets[i + 1] - offsets[i]);
        }
    }
}
