package dev.sheaf.type;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Labels from a vocabulary. An immutable value, safe in any thread. A closed one lies in memory as 32-bit codes, which
 * index its labels; an open one as text.
 *
 * @param labels the vocabulary, or none if it is open
 * @param enumerated whether the labels name an enum's constants, which match a file's apart from case and separators.
 *     Other labels are values, and match only exactly.
 */
public record CategoryType(List<String> labels, boolean ordered, boolean enumerated) implements Type {
    /** Any label. */
    public static final CategoryType OPEN = new CategoryType(List.of(), false);

    /** Copies the list. */
    public CategoryType {
        labels = List.copyOf(labels);
    }

    /** A category of strings. */
    public CategoryType(List<String> labels, boolean ordered) {
        this(labels, ordered, false);
    }

    /** Whether any label is allowed. */
    public boolean isOpen() {
        return labels.isEmpty();
    }

    @Override
    public Data empty() {
        return isOpen() ? Utf8.empty() : FlatData.allocate(0, 4);
    }

    /** Whether the labels and their order are the same. An enum and its names are stored and held alike. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CategoryType that && ordered == that.ordered && labels.equals(that.labels);
    }

    @Override
    public int hashCode() {
        return labels.hashCode();
    }

    @Override
    public String toString() {
        return isOpen() ? "open category" : (ordered ? "ordered " : "") + "category of " + Text.list(labels);
    }
}
