package dev.sheaf.internal.load;

import dev.sheaf.internal.order.RowOrder.Range;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructData;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Consecutive rows, as slices of the chunks that hold them. */
public final class Slices {
    private Slices() {}

    /** A range of a view's rows as one batch, by random access. */
    public static StructData of(View view, long from, long to) {
        Bay bay = Bay.take(view.table.type, false);
        View picked = view.pick(new Range(from, to - from));
        return picked.rows instanceof Range range
                ? bay.join(cut(view.table, range, view.table::load), Lease.FOREVER)
                : bay.gather(view.table, picked.rows, Lease.FOREVER);
    }

    /** A view's rows in order. Each batch has at most the rows of the chunk that holds its first. */
    public static <B> Iterator<B> asStored(View view, Function<StructData, B> wrap) {
        Table table = view.table;
        Table.Cursor cursor = table.new Cursor();
        return new Iterator<>() {
            private long position;

            @Override
            public boolean hasNext() {
                return position < view.size();
            }

            @Override
            public B next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                view.checkOpen();
                long row = view.rows.at(position);
                int slot = table.spans.find(row);
                boolean inOrder = view.rows instanceof Range;
                long rest = table.spans.start(slot + 1) - (inOrder ? row : table.spans.start(slot));
                long rows = Math.min(rest, view.size() - position);
                StructData batch = inOrder
                        ? join(cut(table, new Range(row, rows), cursor::chunk))
                        : of(view, position, position + rows);
                position += rows;
                return wrap.apply(batch);
            }
        };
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
