package dev.sheaf.adapter;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.Type;
import org.jspecify.annotations.Nullable;

/** A string, as plain text or as the label of an open category. */
public record TextAdapter(Type type) implements Adapter<String> {
    public static final TextAdapter PLAIN = new TextAdapter(PlainType.TEXT);

    @Override
    public void write(@Nullable String value, DataBuilder out) {
        Utf8.add((ListBuilder) out, Adapter.require(value));
    }

    @Override
    public String read(Data in, int row) {
        return Utf8.get((ListData) in, row);
    }

    @Override
    public void readAll(Data in, int from, int count, @Nullable Object[] out, int at, int stride) {
        Utf8.getAll((ListData) in, from, count, out, at, stride);
    }
}
