package dev.sheaf.type;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;

/** Lists of any length, as a {@code ListData}. An immutable value, safe in any thread. */
public record ListType(Type element) implements Type {
    @Override
    public Data empty() {
        return ListData.empty(element.empty());
    }

    @Override
    public String toString() {
        return "list<" + element + ">";
    }
}
