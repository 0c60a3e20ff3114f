package dev.sheaf.internal.bind;

import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Visits the types at the bottom of a struct, in the order of a file's fields. Stateless. */
public final class Leaves {
    private Leaves() {}

    /** The way to a leaf: the names of fields, with {@code []} for a list's elements. It prints as in messages. */
    public record Route(List<String> steps) {
        private static final String ELEMENTS = "[]";

        private Route then(String step) {
            return new Route(Stream.concat(steps.stream(), Stream.of(step)).toList());
        }

        @Override
        public String toString() {
            return String.join(".", steps).replace("." + ELEMENTS, ELEMENTS);
        }
    }

    /** The type with each leaf changed. */
    public static StructType map(StructType type, BiFunction<Route, Type, Type> change) {
        return (StructType) map(type, new Route(List.of()), change);
    }

    /** The leaves of one class. */
    public static <T extends Type> List<Map.Entry<Route, T>> find(StructType type, Class<T> kind) {
        List<Map.Entry<Route, T>> found = new ArrayList<>();
        map(type, (route, leaf) -> {
            if (kind.isInstance(leaf)) {
                found.add(Map.entry(route, kind.cast(leaf)));
            }
            return leaf;
        });
        return found;
    }

    private static Type map(Type type, Route route, BiFunction<Route, Type, Type> change) {
        if (type instanceof NullableType nullable) {
            return new NullableType(map(nullable.value(), route, change), nullable.missing());
        } else if (type instanceof ListType list) {
            return new ListType(map(list.element(), route.then(Route.ELEMENTS), change));
        } else if (type instanceof MapType map) {
            Route entries = route.then(Route.ELEMENTS);
            return new MapType(
                    map(map.key(), entries.then("key"), change), map(map.value(), entries.then("value"), change));
        } else if (type instanceof StructType struct) {
            List<Member> members = new ArrayList<>();
            for (Member member : struct.members()) {
                Type changed = map(member.type(), route.then(member.column()), change);
                members.add(new Member(member.name(), member.column(), changed, member.optional()));
            }
            return new StructType(struct.name(), members);
        }
        return change.apply(route, type);
    }
}
