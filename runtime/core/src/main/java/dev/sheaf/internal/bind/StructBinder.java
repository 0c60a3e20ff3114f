package dev.sheaf.internal.bind;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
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
        return new Selection(children.stream()
                .filter(child -> child.field != Matching.ABSENT)
                .collect(Collectors.toUnmodifiableMap(Child::field, child -> child.binder.selection())));
    }
}
