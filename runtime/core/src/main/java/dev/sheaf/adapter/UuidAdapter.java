package dev.sheaf.adapter;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A UUID, most significant byte first. */
public record UuidAdapter() implements Adapter<UUID> {
    @Override
    public Type type() {
        return PlainType.UUID;
    }

    @Override
    public void write(@Nullable UUID value, DataBuilder out) {
        UUID id = Adapter.require(value);
        FlatBuilder flat = (FlatBuilder) out;
        int at = flat.claim(1);
        Bytes.putLong(flat.buffer(), at, Long.reverseBytes(id.getMostSignificantBits()));
        Bytes.putLong(flat.buffer(), at + 8, Long.reverseBytes(id.getLeastSignificantBits()));
        flat.advance(1);
    }

    @Override
    public UUID read(Data in, int row) {
        ByteBuffer bytes = ((FlatData) in).values();
        return new UUID(
                Long.reverseBytes(Bytes.getLong(bytes, row * 16)),
                Long.reverseBytes(Bytes.getLong(bytes, row * 16 + 8)));
    }
}
