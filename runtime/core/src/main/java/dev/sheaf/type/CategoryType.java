package dev.sheaf.type;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Utf8;
import java.util.List;

/**
 * Labels from a vocabulary. An immutable value, safe in any thread. A closed one lies in memory as 32-bit codes, which
 * index its labels; an open one as text.
 *
 * @param labels the vocabulary, or none if it is open
 */
public record CategoryType(List<String> labels, boolean ordered) implements Type {
    /** Any label. */
    public static final CategoryType OPEN = new CategoryType(List.of(), false);

    /** Copies the list. */
    public CategoryType {
        labels = List.copyOf(labels);
    }

    /** Whether any label is allowed. */
    public boolean isOpen() {
        return labels.isEmpty();
    }

    @Override
    public Data empty() {
        return isOpen() ? Utf8.empty() : FlatData.allocate(0, 4);
    }

    @Override
    public String toString() {
        return isOpen() ? "open category" : (ordered ? "ordered " : "") + "category of " + Text.list(labels);
    }
}
