package dev.sheaf.support;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.util.ArrayList;
import java.util.List;

/** A record's type, and the adapter of each component. It holds no data, and is safe in any thread. */
public record Components(StructType type, List<Adapter<?>> adapters) {
    /** Starts the description of the record with this simple name. */
    public static Builder of(String name) {
        return new Builder(name);
    }

    /** Takes the components in their order. For one thread at a time. */
    public static final class Builder {
        private final String name;
        private final List<Member> members = new ArrayList<>();
        private final List<Adapter<?>> adapters = new ArrayList<>();

        private Builder(String name) {
            this.name = name;
        }

        /** A required component whose column has the same name. */
        public Builder add(String component, Adapter<?> adapter) {
            return add(component, component, false, adapter);
        }

        public Builder add(String component, String column, boolean optional, Adapter<?> adapter) {
            members.add(new Member(component, column, adapter.type(), optional));
            adapters.add(adapter);
            return this;
        }

        public Components build() {
            return new Components(new StructType(name, members), List.copyOf(adapters));
        }
    }
}
