package dev.sheaf.type;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import java.util.List;

/** Maps, which lie in memory as lists of their entries. An immutable value, safe in any thread. */
public record MapType(Type key, Type value) implements Type {
    /** The struct of {@code key} and {@code value}. */
    public StructType entry() {
        return new StructType("entry", List.of(Member.of("key", key), Member.of("value", value)));
    }

    @Override
    public Data empty() {
        return ListData.empty(entry().empty());
    }

    @Override
    public String toString() {
        return "map<" + key + ", " + value + ">";
    }
}
