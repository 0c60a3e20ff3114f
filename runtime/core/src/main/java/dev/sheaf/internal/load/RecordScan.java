package dev.sheaf.internal.load;

import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.internal.order.RowOrder.Range;
import dev.sheaf.memory.StructData;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A view's records in order, for one thread at a time. A row that cannot become a record throws, and is passed. */
public final class RecordScan<R> implements Iterator<R>, Spliterator<R> {
    private final View view;
    private final Table table;
    private final RowMapping<R, ?> mapping;
    private final long end;
    private long position;

    /** Null where rows come by random access. */
    private Table.@Nullable Cursor cursor;

    /** The chunk at hand, and the table's rows in it. */
    private @Nullable StructData chunk;

    private long chunkStart;
    private long chunkEnd;

    public RecordScan(View view, RowMapping<R, ?> mapping) {
        this(view, mapping, 0, view.size(), view.rows instanceof Range ? view.table.new Cursor() : null);
    }

    private RecordScan(View view, RowMapping<R, ?> mapping, long position, long end, Table.@Nullable Cursor cursor) {
        this.view = view;
        this.table = view.table;
        this.mapping = mapping;
        this.position = position;
        this.end = end;
        this.cursor = cursor;
    }

    @Override
    public boolean hasNext() {
        return position < end;
    }

    @Override
    public R next() {
        if (position >= end) {
            throw new NoSuchElementException();
        }
        long row = view.rows instanceof Range range ? range.first() + position : view.rows.at(position);
        StructData data = chunk == null || row < chunkStart || row >= chunkEnd ? moveTo(row) : chunk;
        position++;
        try {
            return mapping.read(data, (int) (row - chunkStart));
        } catch (BadValueException e) {
            throw table.place(e, row);
        }
    }

    private StructData moveTo(long row) {
        table.checkOpen();
        int slot = table.spans.find(row);
        chunk = null;
        chunk = cursor == null ? table.load(slot) : cursor.chunk(slot);
        chunkStart = table.spans.start(slot);
        chunkEnd = table.spans.start(slot + 1);
        return chunk;
    }

    @Override
    public boolean tryAdvance(Consumer<? super R> action) {
        if (position >= end) {
            return false;
        }
        action.accept(next());
        return true;
    }

    @Override
    public void forEachRemaining(Consumer<? super R> action) {
        while (position < end) {
            action.accept(next());
        }
    }

    @Override
    public @Nullable Spliterator<R> trySplit() {
        if (end - position < 2) {
            return null;
        }
        long from = position;
        position = (from + end) >>> 1;
        if (cursor != null) {
            long first = view.rows.at(0);
            long border = table.borderWithin(first + from, first + end);
            if (border >= 0) {
                position = border - first;
                return new RecordScan<>(view, mapping, from, position, table.new Cursor());
            }
            // Halves of one part share it loaded, or each would decode it.
            cursor = null;
        }
        return new RecordScan<>(view, mapping, from, position, null);
    }

    @Override
    public long estimateSize() {
        return end - position;
    }

    @Override
    public int characteristics() {
        return ORDERED | SIZED | SUBSIZED | NONNULL | IMMUTABLE;
    }
}
