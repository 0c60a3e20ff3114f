package dev.sheaf.internal.load;

import dev.sheaf.column.RecordBlock;
import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.internal.bind.Binding;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.order.Spans;
import dev.sheaf.memory.Stock;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Part;
import dev.sheaf.type.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chunks of one or more files, end to end, in numbered slots. Safe in any thread. */
final class Table {
    final StructType type;
    final Spans spans;
    final Stock stock;

    private final List<BoundPart> parts;
    private final List<Spill> spills;

    /** Each part's slots. */
    private final Spans slots;

    /** The chunks that are in the stock. */
    private final AtomicReferenceArray<StructData> stocked;

    private volatile int missing;

    private Table(StructType type, List<BoundPart> parts, List<Spill> spills) {
        this.type = type;
        this.parts = parts;
        this.spills = spills;
        slots = new Spans(parts.stream().mapToLong(BoundPart::chunks).toArray());
        long[] rows = parts.stream()
                .flatMapToLong(
                        part -> IntStream.range(0, part.chunks()).mapToLong(i -> part.start(i + 1) - part.start(i)))
                .toArray();
        spans = new Spans(rows);
        stock = new Stock(type.empty(), rows.length);
        stocked = new AtomicReferenceArray<>(rows.length);
        missing = (int) Arrays.stream(rows).filter(count -> count > 0).count();
    }

    /** Plans each shard's binding, and reads no rows. */
    static Table of(StructType type, List<Shard> shards, boolean roundFloats, Spill spill) {
        List<BoundPart> parts = new ArrayList<>();
        for (Shard shard : shards) {
            Binding binding = Binding.plan(type, shard.source().schema(), shard.name(), roundFloats);
            long row = 0;
            for (Part part : shard.source().parts()) {
                BoundPart bound = new BoundPart(binding.cut(part), binding, shard.name(), row, spill);
                row = bound.start(bound.chunks());
                parts.add(bound);
            }
        }
        return new Table(type, parts, List.of(spill));
    }

    /** Tables of one type, end to end. They share what they load. */
    static Table join(List<Table> tables) {
        if (tables.size() == 1) {
            return tables.get(0);
        }
        return new Table(
                tables.get(0).type,
                tables.stream().flatMap(table -> table.parts.stream()).toList(),
                tables.stream()
                        .flatMap(table -> table.spills.stream())
                        .distinct()
                        .toList());
    }

    void checkOpen() {
        for (Spill spill : spills) {
            spill.checkOpen();
        }
    }

    /** A slot's chunk, which from now on is kept and in the stock. */
    StructData load(int slot) {
        StructData chunk = stocked.get(slot);
        return chunk == null ? stockUp(slot) : chunk;
    }

    private StructData stockUp(int slot) {
        int part = slots.find(slot);
        StructData chunk = parts.get(part).load(indexIn(part, slot));
        synchronized (this) {
            if (stocked.get(slot) == null) {
                stock.set(slot, chunk);
                stocked.set(slot, chunk);
                int left = missing;
                missing = left - 1;
            }
        }
        return chunk;
    }

    /** Finds each row's slot and its place there, and puts those slots in the stock. */
    void locate(long[] rows, int count, int[] slotsOut, int[] startsOut) {
        for (int i = 0; i < count; i++) {
            int slot = spans.find(rows[i]);
            slotsOut[i] = slot;
            startsOut[i] = (int) (rows[i] - spans.start(slot));
        }
        if (missing > 0) {
            for (int i = 0; i < count; i++) {
                load(slotsOut[i]);
            }
        }
    }

    /** A block of one row, by random access. */
    <R> RecordBlock<R> record(RowMapping<R, ?> mapping, long row) {
        int slot = spans.find(row);
        return new RecordBlock<>(mapping, load(slot), (int) (row - spans.start(slot)), 1);
    }

    /** The fault, with the file and the row in it. */
    BadValueException place(BadValueException fault, long row) {
        int slot = spans.find(row);
        int index = slots.find(slot);
        BoundPart part = parts.get(index);
        return fault.at(part.file, part.start(indexIn(index, slot)) + row - spans.start(slot));
    }

    /** The border between two parts that is nearest the middle of a range and lies inside it, or -1. */
    long borderWithin(long from, long to) {
        long middle = (from + to) >>> 1;
        int part = slots.find(spans.find(middle));
        long before = spans.start((int) slots.start(part));
        long after = spans.start((int) slots.start(part + 1));
        if (before > from && (after >= to || middle - before <= after - middle)) {
            return before;
        }
        return after < to ? after : -1;
    }

    private int indexIn(int part, int slot) {
        return slot - (int) slots.start(part);
    }

    /** Reads chunks in order for one thread, and holds only the last. */
    final class Cursor {
        private int part = -1;
        private BoundPart.@Nullable Pass pass;
        private int slot = -1;
        private @Nullable StructData chunk;

        StructData chunk(int wanted) {
            if (chunk == null || wanted != slot) {
                chunk = null;
                int holder = slots.find(wanted);
                if (pass == null || holder != part) {
                    part = holder;
                    pass = parts.get(holder).new Pass();
                }
                chunk = pass.chunk(indexIn(holder, wanted));
                slot = wanted;
            }
            return chunk;
        }
    }
}
