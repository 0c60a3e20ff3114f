package dev.sheaf.cli.show;

import dev.sheaf.cli.profile.Lengths;
import dev.sheaf.cli.profile.ListProfile;
import dev.sheaf.cli.profile.NumberProfile;
import dev.sheaf.cli.profile.Profile;
import dev.sheaf.cli.profile.StructProfile;
import dev.sheaf.type.TensorType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column seen as a shape over innermost values: each level of lists is an axis, as each of a tensor's is.
 *
 * @param nullElements the nulls at any level inside its lists
 */
record ColumnSummary(String name, Profile whole, List<Axis> axes, long nullElements, Profile leaf) {
    /**
     * One level of a column.
     *
     * @param name empty if it has none
     * @param lengths what the rows had, or null where the type gives the length
     */
    record Axis(String name, int least, int most, @Nullable Lengths lengths) {
        Axis(String name, Lengths lengths) {
            this(name, lengths.least(), lengths.most(), lengths);
        }

        boolean isKnown() {
            return lengths == null || lengths.count() > 0;
        }
    }

    static List<ColumnSummary> allOf(StructProfile struct) {
        return IntStream.range(0, struct.members().size())
                .mapToObj(i -> of(struct.members().get(i).column(), struct.child(i)))
                .toList();
    }

    private static ColumnSummary of(String name, Profile whole) {
        List<Axis> axes = new ArrayList<>();
        long nullElements = 0;
        Profile leaf = whole;
        while (leaf instanceof ListProfile list) {
            axes.add(new Axis("", list.lengths()));
            leaf = list.element();
            nullElements += leaf.nulls();
        }
        if (leaf instanceof NumberProfile numbers) {
            TensorType tensor = numbers.tensor();
            for (int i = 0; i < tensor.rank(); i++) {
                String axis = tensor.axes().isEmpty() ? "" : tensor.axes().get(i);
                Lengths lengths = numbers.lengths(i);
                int length = tensor.shape().get(i);
                axes.add(lengths == null ? new Axis(axis, length, length, null) : new Axis(axis, lengths));
            }
        }
        return new ColumnSummary(name, whole, axes, nullElements, leaf);
    }

    /** The members of the innermost values, if these are structs or a map's entries. */
    List<ColumnSummary> fields() {
        return leaf instanceof StructProfile struct ? allOf(struct) : List.of();
    }

    @Nullable
    String unit() {
        return leaf.type() instanceof TensorType tensor ? tensor.unit() : null;
    }
}
