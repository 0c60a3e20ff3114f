package dev.sheaf.cli.output;

import dev.sheaf.internal.bind.Leaves;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.StructType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One vocabulary for each category over all splits, so that a code means the same in train and in test. */
public final class SharedLabels {
    private final Map<Leaves.Route, Set<String>> labels = new HashMap<>();

    /** Gathers the labels of the splits' types, each in the order in which they first come. */
    public SharedLabels(List<StructType> types) {
        for (StructType type : types) {
            Leaves.find(type, CategoryType.class)
                    .forEach(leaf -> labels.computeIfAbsent(leaf.getKey(), unused -> new LinkedHashSet<>())
                            .addAll(leaf.getValue().labels()));
        }
    }

    /** The type with the shared labels. An ordered category takes them only if they keep its order. */
    public StructType applyTo(StructType type) {
        return Leaves.map(type, (route, leaf) -> {
            if (!(leaf instanceof CategoryType own) || own.isOpen()) {
                return leaf;
            }
            List<String> all = List.copyOf(labels.getOrDefault(route, Set.of()));
            boolean keepsOrder = all.stream()
                    .filter(Set.copyOf(own.labels())::contains)
                    .toList()
                    .equals(own.labels());
            return own.ordered() && !keepsOrder ? own : new CategoryType(all, own.ordered());
        });
    }
}
