package dev.sheaf.adapter;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.Type;
import org.jspecify.annotations.Nullable;

/** Bytes with no meaning attached. */
public record BinaryAdapter() implements Adapter<byte[]> {
    @Override
    public Type type() {
        return PlainType.BINARY;
    }

    @Override
    public void write(byte @Nullable [] value, DataBuilder out) {
        Utf8.addBytes((ListBuilder) out, Adapter.require(value));
    }

    @Override
    public byte[] read(Data in, int row) {
        return Utf8.getBytes((ListData) in, row);
    }
}
