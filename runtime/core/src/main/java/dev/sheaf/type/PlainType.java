package dev.sheaf.type;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import java.util.List;
import java.util.UUID;

/** The types that have no parameters. An immutable value, safe in any thread. */
public enum PlainType implements Type {
    /** Valid UTF-8, as a {@code ListData} of bytes. */
    TEXT,
    /** Any bytes, as a {@code ListData}. */
    BINARY,
    /** A {@code FlatData} of 16 bytes, most significant first, as in {@code arrow.uuid}. */
    UUID,
    /** A {@code StructData} of an instant (see {@link TimeType}) and its zone's id as text. */
    ZONED,
    /** Arrow's null type: a {@code FlatData} of width 0, always inside a {@link NullableType}. */
    NOTHING;

    @Override
    public Data empty() {
        return switch (this) {
            case TEXT, BINARY -> Utf8.empty();
            case UUID -> FlatData.allocate(0, 16);
            case ZONED -> new StructData(0, List.of(FlatData.allocate(0, TimeType.WIDTH), Utf8.empty()));
            case NOTHING -> FlatData.allocate(0, 0);
        };
    }

    @Override
    public String toString() {
        return switch (this) {
            case TEXT -> "string";
            case BINARY -> "binary";
            case UUID -> "uuid";
            case ZONED -> "zoned date-time";
            case NOTHING -> "null";
        };
    }
}
