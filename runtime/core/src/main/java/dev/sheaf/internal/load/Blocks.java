package dev.sheaf.internal.load;

import dev.sheaf.column.RecordBlock;
import dev.sheaf.column.RowMapping;
import dev.sheaf.memory.StructData;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Cuts consecutive rows of a table into jobs that each read one block of records. */
final class Blocks<R> implements Jobs<RecordBlock<R>> {
    private final Table table;
    private final RowMapping<R, ?> mapping;
    private final IntFunction<StructData> chunks;
    private final long end;
    private long row;
    private long bytes;

    /** Takes the chunk of each slot from a function. */
    Blocks(Table table, RowMapping<R, ?> mapping, IntFunction<StructData> chunks, long from, long end) {
        this.table = table;
        this.mapping = mapping;
        this.chunks = chunks;
        this.row = from;
        this.end = end;
    }

    @Override
    public boolean hasNext() {
        return row < end;
    }

    @Override
    public Supplier<RecordBlock<R>> next(int place) {
        int slot = table.spans.find(row);
        StructData chunk = chunks.apply(slot);
        int from = (int) (row - table.spans.start(slot));
        int count = RecordBlock.size(chunk, from, (int) Math.min(chunk.rows() - from, end - row));
        row += count;
        bytes += chunk.bytes(from, from + count);
        return () -> new RecordBlock<>(mapping, chunk, from, count);
    }

    /** The size of the rows that were taken. */
    long bytes() {
        return bytes;
    }
}
