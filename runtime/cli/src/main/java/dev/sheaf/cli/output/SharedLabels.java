package dev.sheaf.cli.output;

import dev.sheaf.type.CategoryType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** One vocabulary for each category over all splits, so that a code means the same in train and in test. */
public final class SharedLabels {
    private final Map<List<String>, Set<String>> labels = new HashMap<>();

    /** Gathers the labels of the splits' types, each in the order in which they first come. */
    public SharedLabels(List<StructType> types) {
        for (StructType type : types) {
            replace(type, List.of(), (path, category) -> {
                labels.computeIfAbsent(path, unused -> new LinkedHashSet<>()).addAll(category.labels());
                return category;
            });
        }
    }

    /** The type with the shared labels. An ordered category takes them only if they keep its order. */
    public StructType applyTo(StructType type) {
        return (StructType) replace(type, List.of(), (path, own) -> {
            List<String> all = List.copyOf(labels.getOrDefault(path, Set.of()));
            boolean keepsOrder = all.stream()
                    .filter(Set.copyOf(own.labels())::contains)
                    .toList()
                    .equals(own.labels());
            return own.ordered() && !keepsOrder ? own : new CategoryType(all, own.ordered());
        });
    }

    private static Type replace(Type type, List<String> path, BiFunction<List<String>, CategoryType, Type> change) {
        if (type instanceof CategoryType category && !category.isOpen()) {
            return change.apply(path, category);
        } else if (type instanceof NullableType nullable) {
            return NullableType.of(replace(nullable.value(), path, change));
        } else if (type instanceof ListType list) {
            return new ListType(replace(list.element(), path, change));
        } else if (type instanceof MapType map) {
            List<Member> entry = ((StructType) replace(map.entry(), path, change)).members();
            return new MapType(entry.get(0).type(), entry.get(1).type());
        } else if (type instanceof StructType struct) {
            List<Member> members = new ArrayList<>();
            for (Member member : struct.members()) {
                List<String> inner =
                        Stream.concat(path.stream(), Stream.of(member.name())).toList();
                members.add(new Member(
                        member.name(), member.column(), replace(member.type(), inner, change), member.optional()));
            }
            return new StructType(struct.name(), members);
        }
        return type;
    }
}
