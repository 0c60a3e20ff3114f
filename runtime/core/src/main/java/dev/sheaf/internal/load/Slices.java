package dev.sheaf.internal.load;

import dev.sheaf.internal.order.RowOrder.Range;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Consecutive rows, as slices of the chunks that hold them. */
public final class Slices {
    private Slices() {}

    /** A range of a view's rows as one batch, by random access. */
    public static StructData of(View view, long from, long to) {
        Bay bay = new Bay(view.table, false);
        View picked = view.pick(new Range(from, to - from));
        return picked.rows instanceof Range range
                ? bay.join(cut(view.table, range, view.table::load), Lease.FOREVER)
                : bay.gather(picked.rows, Lease.FOREVER);
    }

    static List<StructData> cut(Table table, Range rows, IntFunction<StructData> chunks) {
        List<StructData> slices = new ArrayList<>(2);
        long end = rows.first() + Bytes.checkSize(rows.size());
        for (long row = rows.first(); row < end; ) {
            int slot = table.spans.find(row);
            long start = table.spans.start(slot);
            long to = Math.min(end, table.spans.start(slot + 1));
            slices.add((StructData) chunks.apply(slot).slice((int) (row - start), (int) (to - start)));
            row = to;
        }
        return slices;
    }

    /** One or more slices, end to end. A single one is not copied. */
    public static StructData join(List<StructData> slices) {
        return slices.size() == 1 ? slices.get(0) : (StructData) Data.concat(slices);
    }
}
