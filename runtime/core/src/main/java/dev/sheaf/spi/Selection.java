package dev.sheaf.spi;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields to read, as a tree that mirrors the schema. A field that is left out is never touched: its place in the
 * chunk holds {@link #skipped}. An immutable value, safe in any thread.
 *
 * @param children the chosen children by their index in the field, or null for all. A list's element is child 0.
 */
public record Selection(@Nullable Map<Integer, Selection> children) {
    /** A field and all below it. */
    public static final Selection ALL = new Selection(null);

    /** Copies the map. */
    public Selection {
        children = children == null ? null : Map.copyOf(children);
    }

    /** What to read of a child, or null to leave it out. */
    public @Nullable Selection child(int index) {
        return children == null ? ALL : children.get(index);
    }

    /** The stand-in for a field that was left out. */
    public static Data skipped(int rows) {
        return FlatData.allocate(rows, 0);
    }
}
