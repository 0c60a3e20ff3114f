package dev.sheaf.processor.read;

import dev.sheaf.annotations.DType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a component's annotations say. They pass through lists, maps' values and {@code Optional} to the innermost value.
 *
 * @param columnMajor the record's default order
 */
record Hints(Map<String, Mark> marks, boolean columnMajor) {
    static final Hints NONE = new Hints(Map.of(), false);

    private static final List<List<String>> CONFLICTS = List.of(
            List.of("Tensor", "Categorical"),
            List.of("Tensor", "Decimal"),
            List.of("Categorical", "Unit"),
            List.of("Categorical", "Decimal"));

    boolean has(String annotation) {
        return marks.containsKey(annotation);
    }

    /** An annotation, which has no values if it is absent. */
    Mark get(String annotation) {
        return marks.getOrDefault(annotation, new Mark(Map.of()));
    }

    @Nullable
    String missing() {
        return get("ArrowColumn").text("missing").orElse(null);
    }

    /** Every {@code dtype} that is asked for. */
    List<DType> dtypes() {
        return Stream.of("Tensor", "Ragged")
                .flatMap(annotation -> get(annotation).list("dtype", String.class).stream())
                .distinct()
                .map(DType::valueOf)
                .toList();
    }

    /** Whether the annotations make sense together, so that the type can be read in their light. */
    boolean check(Site site) {
        boolean sound = true;
        for (Map.Entry<String, Mark> mark : marks.entrySet()) {
            if (!mark.getValue().isResolved()) {
                site.report(Fault.UNRESOLVED_TYPE, "a value in @" + mark.getKey());
                sound = false;
            }
        }
        for (List<String> pair : CONFLICTS) {
            if (pair.stream().allMatch(this::has)) {
                site.report(Fault.CONFLICT, "@" + pair.get(0), "@" + pair.get(1));
                sound = false;
            }
        }
        return sound;
    }
}
