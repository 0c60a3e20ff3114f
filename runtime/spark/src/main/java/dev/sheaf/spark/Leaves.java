package dev.sheaf.spark;

import dev.sheaf.annotations.DType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Visits the types at the bottom of a struct, in the order of a file's fields. */
final class Leaves {
    private Leaves() {}

    /** The type with each leaf changed. The function is also given the leaf's path. */
    static StructType map(StructType type, BiFunction<String, Type, Type> change) {
        return (StructType) map(type, "", change);
    }

    /** The leaves of one class, each with its path. */
    static <T extends Type> List<Map.Entry<String, T>> find(StructType type, Class<T> kind) {
        List<Map.Entry<String, T>> found = new ArrayList<>();
        map(type, (path, leaf) -> {
            if (kind.isInstance(leaf)) {
                found.add(Map.entry(path, kind.cast(leaf)));
            }
            return leaf;
        });
        return found;
    }

    /** The type in which a tensor's null elements are read as 0 or as 1. */
    static StructType filling(StructType type, int element) {
        return map(
                type,
                (path, leaf) -> leaf instanceof TensorType tensor && tensor.rank() > 0
                        ? tensor.withMissing(
                                tensor.dtype() == DType.BOOL
                                        ? Boolean.toString(element == 1)
                                        : Integer.toString(element))
                        : leaf);
    }

    private static Type map(Type type, String path, BiFunction<String, Type, Type> change) {
        if (type instanceof NullableType nullable) {
            return new NullableType(map(nullable.value(), path, change), nullable.missing());
        } else if (type instanceof ListType list) {
            return new ListType(map(list.element(), path + "[]", change));
        } else if (type instanceof MapType map) {
            return new MapType(map(map.key(), path + "[].key", change), map(map.value(), path + "[].value", change));
        } else if (type instanceof StructType struct) {
            List<Member> members = new ArrayList<>();
            for (Member member : struct.members()) {
                Type changed =
                        map(member.type(), path.isEmpty() ? member.column() : path + "." + member.column(), change);
                members.add(new Member(member.name(), member.column(), changed, member.optional()));
            }
            return new StructType(struct.name(), members);
        }
        return change.apply(path, type);
    }
}
