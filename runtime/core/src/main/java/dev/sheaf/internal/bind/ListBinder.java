package dev.sheaf.internal.bind;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import dev.sheaf.spi.Selection;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds the elements of lists and the entries of maps. */
record ListBinder(Binder elements) implements Binder {
    @Override
    public ListData bind(Data values, @Nullable ByteBuffer live) {
        ListData lists = Blanks.lists(values, live);
        try {
            return lists.withChild(elements.bind(lists.child(), null));
        } catch (Fault fault) {
            int row = 0;
            while (lists.offset(row + 1) <= fault.row()) {
                row++;
            }
            throw fault.within("[" + (fault.row() - lists.offset(row)) + "]").inRow(row);
        }
    }

    @Override
    public Selection selection() {
        Selection below = elements.selection();
        return below.children() == null ? below : new Selection(Map.of(0, below));
    }
}
