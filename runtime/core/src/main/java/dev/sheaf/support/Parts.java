package dev.sheaf.support;

import dev.sheaf.column.Batch;
import dev.sheaf.column.Column;
import dev.sheaf.column.RowMapping;
import dev.sheaf.column.Storage;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns that a generated batch builder has been given, whose memory it shares. For one thread at a time. */
public final class Parts<B extends Batch<?, B>> {
    private final RowMapping<?, B> mapping;
    private final @Nullable Data[] columns;

    public Parts(RowMapping<?, B> mapping) {
        this.mapping = mapping;
        this.columns = new Data[mapping.type().members().size()];
    }

    /** Starts with the columns of a batch. */
    public Parts(RowMapping<?, B> mapping, B batch) {
        this(mapping);
        ((StructData) Storage.dataOf(batch)).children().toArray(columns);
    }

    /** Refuses a column that does not fit its component. */
    public void set(int index, Column<?> column) {
        columns[index] = Storage.conform(mapping.type().members().get(index), column);
    }

    /** Refuses missing columns, and columns of different sizes. */
    public B build() {
        List<Member> members = mapping.type().members();
        List<String> unset = new ArrayList<>();
        List<Data> children = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            Data column = columns[i];
            if (column == null) {
                unset.add(members.get(i).name());
            } else {
                children.add(column);
            }
        }
        if (!unset.isEmpty()) {
            throw new IllegalStateException("no column was set for " + Text.list(unset));
        }
        return mapping.wrap(Storage.struct(mapping.type(), children));
    }
}
