package dev.sheaf.internal.load;

import dev.sheaf.column.RecordBlock;
import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.internal.order.RowOrder.Range;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A view's records in order, for one thread at a time. A row that cannot become a record throws, and is passed. A long
 * scan that was not split has its next blocks read on another core.
 */
public final class RecordScan<R> implements Iterator<R>, Spliterator<R> {
    private final View view;
    private final Table table;
    private final RowMapping<R, ?> mapping;
    private final long end;
    private long position;

    /** Whether other scans read the same part, which is then loaded once for all. */
    private boolean sharesPart;

    private boolean mayPrefetch;
    private @Nullable Blocks<R> blocks;
    private @Nullable Prefetcher<RecordBlock<R>> prefetcher;
    private @Nullable RecordBlock<R> block;

    public RecordScan(View view, RowMapping<R, ?> mapping) {
        this(view, mapping, 0, view.size(), false);
        mayPrefetch = mapping.readsAhead();
    }

    private RecordScan(View view, RowMapping<R, ?> mapping, long position, long end, boolean sharesPart) {
        this.view = view;
        this.table = view.table;
        this.mapping = mapping;
        this.position = position;
        this.end = end;
        this.sharesPart = sharesPart;
    }

    @Override
    public boolean hasNext() {
        return position < end;
    }

    @Override
    public R next() {
        RecordBlock<R> current = block != null && block.hasNext() ? block : nextBlock();
        position++;
        try {
            return current.next();
        } catch (BadValueException e) {
            throw table.place(e, view.rows.at(position - 1));
        }
    }

    private RecordBlock<R> nextBlock() {
        if (position >= end) {
            throw new NoSuchElementException();
        }
        table.checkOpen();
        block = null;
        block = view.rows instanceof Range range
                ? nextInOrder(range.first())
                : table.record(mapping, view.rows.at(position));
        return block;
    }

    private RecordBlock<R> nextInOrder(long first) {
        if (prefetcher != null) {
            try {
                return prefetcher.take();
            } catch (RuntimeException e) {
                // Alone, the scan meets the same fault at the same row, as often as it is asked.
                goOnAlone();
            }
        }
        if (blocks == null) {
            blocks = new Blocks<>(
                    table,
                    mapping,
                    sharesPart ? table::load : table.new Cursor()::chunk,
                    first + position,
                    first + end);
        }
        Supplier<RecordBlock<R>> job = blocks.next(0);
        prefetcher = mayPrefetch ? Prefetcher.startIfWorthIt(blocks, blocks.bytes()) : null;
        return job.get();
    }

    /** Drops all that was read ahead. */
    private void goOnAlone() {
        if (prefetcher != null) {
            prefetcher.stop();
        }
        mayPrefetch = false;
        prefetcher = null;
        blocks = null;
        block = null;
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
        goOnAlone();
        long from = position;
        position = (from + end) >>> 1;
        if (!sharesPart && view.rows instanceof Range range) {
            long border = table.borderWithin(range.first() + from, range.first() + end);
            sharesPart = border < 0;
            position = sharesPart ? position : border - range.first();
        }
        return new RecordScan<>(view, mapping, from, position, sharesPart);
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
