package dev.sheaf.internal.bind;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks a struct's fields for the members of a record. */
record StructBinder(List<Child> children) implements Binder {
    /**
     * One member.
     *
     * @param field its index in the stored struct, or {@link Matching#ABSENT}
     * @param column its name in the file
     */
    record Child(int field, String column, Binder binder) {}

    @Override
    public StructData bind(Data values, @Nullable ByteBuffer live) {
        List<Data> bound = new ArrayList<>(children.size());
        for (Child child : children) {
            Data stored = child.field == Matching.ABSENT ? values : ((StructData) values).child(child.field);
            try {
                bound.add(child.binder.bind(stored, live));
            } catch (Fault fault) {
                throw fault.within(child.column);
            }
        }
        return new StructData(values.rows(), bound);
    }

    @Override
    public Selection selection() {
        Map<Integer, Selection> chosen = new HashMap<>();
        for (Child child : children) {
            if (child.field != Matching.ABSENT) {
                chosen.put(child.field, child.binder.selection());
            }
        }
        return new Selection(chosen);
    }
}
