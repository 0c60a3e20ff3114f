package dev.sheaf.internal.output;

import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.internal.store.Check;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.NullableBuilder;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.Pool;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows on their way to one batch, in buffers that are used again and again. For one thread at a time. */
final class Chunk {
    private static final Pool<StructType, Chunk> IDLE = new Pool<>();

    private final StructType type;
    private final StructBuilder builder;
    /** The elements of the outermost lists. All else takes {@link #fixedBytes} a row, and needs no asking. */
    private final DataBuilder[] growing;

    private final long fixedBytes;
    private long bytes;
    /** The most that it has held, which its buffers still have room for. */
    private long peakBytes;

    private FlatBuilder[] checked = {};
    private Check.Rule[] rules = {};
    private int[] checkedBefore = {};
    private @Nullable Check check;

    /** An empty chunk that refuses what the check does, with a finished writer's buffers if there are any. */
    static Chunk take(StructType type, @Nullable Check check) {
        Chunk idle = IDLE.take(type);
        Chunk chunk = idle == null ? new Chunk(type) : idle;
        chunk.checkWith(check);
        return chunk;
    }

    /** Nothing may use the chunk or its views afterwards. */
    void release() {
        clear();
        IDLE.give(type, this, peakBytes);
    }

    private Chunk(StructType type) {
        StructData layout = type.empty();
        List<DataBuilder> elements = new ArrayList<>();
        this.type = type;
        this.builder = layout.builder(true);
        this.fixedBytes = measure(layout, builder, elements);
        this.growing = elements.toArray(new DataBuilder[0]);
    }

    private static long measure(Data layout, DataBuilder builder, List<DataBuilder> elements) {
        if (layout instanceof StructData struct) {
            long bytes = 0;
            for (int i = 0; i < struct.children().size(); i++) {
                bytes += measure(struct.child(i), ((StructBuilder) builder).child(i), elements);
            }
            return bytes;
        } else if (layout instanceof NullableData nullable) {
            return 1 + measure(nullable.values(), ((NullableBuilder) builder).values(), elements);
        } else if (builder instanceof ListBuilder list) {
            elements.add(list.child());
            list.offsets().moveToHeap();
            return 4;
        }
        int width = ((FlatData) layout).width();
        if (width <= Long.BYTES) {
            ((FlatBuilder) builder).moveToHeap();
        }
        return width;
    }

    private void checkWith(@Nullable Check newCheck) {
        List<FlatBuilder> leaves = new ArrayList<>();
        List<Check.Rule> leafRules = new ArrayList<>();
        if (newCheck != null) {
            newCheck.leaves(builder, (leaf, rule) -> {
                leaves.add(leaf);
                leafRules.add(rule);
            });
        }
        check = newCheck;
        checked = leaves.toArray(new FlatBuilder[0]);
        rules = leafRules.toArray(new Check.Rule[0]);
        checkedBefore = new int[checked.length];
    }

    /** Adds a row, or throws and stays as it was. */
    <R> void add(RowMapping<R, ?> mapping, R row) {
        int before = builder.rows();
        for (int i = 0; i < checked.length; i++) {
            checkedBefore[i] = checked[i].rows();
        }
        try {
            mapping.write(row, builder);
            long grown = measureBytes();
            checkRowSize(grown - bytes);
            if (check != null) {
                checkLast(check);
            }
            bytes = grown;
        } catch (Throwable e) {
            // A row that is refused may have made the buffers grow too.
            peakBytes = Math.max(peakBytes, measureBytes());
            builder.truncate(before);
            throw e;
        }
    }

    /** Refuses a row that could be written, but not read back. */
    static void checkRowSize(long bytes) {
        if (bytes > Limits.RANGE_BYTES) {
            throw new LimitException(
                    "a row holds at most 1.5 GiB, but this one has " + bytes + " bytes; split it into rows");
        }
    }

    private void checkLast(Check whole) {
        try {
            for (int i = 0; i < checked.length; i++) {
                for (int row = checkedBefore[i]; row < checked[i].rows(); row++) {
                    rules[i].test(checked[i].buffer(), row);
                }
            }
        } catch (BadValueException e) {
            // The slower way down from the top finds the same value, and its path.
            whole.test(view(), builder.rows() - 1);
            throw e;
        }
    }

    /** Adds rows that have been checked. */
    void add(StructData rows, int from, int to) {
        builder.add(rows, from, to);
        bytes = measureBytes();
    }

    int rows() {
        return builder.rows();
    }

    long bytes() {
        return bytes;
    }

    private long measureBytes() {
        long total = fixedBytes * builder.rows();
        for (DataBuilder elements : growing) {
            total += elements.bytes();
        }
        return total;
    }

    /** The rows, until {@link #clear}. */
    StructData view() {
        return builder.view(Lease.FOREVER);
    }

    void clear() {
        peakBytes = Math.max(peakBytes, bytes());
        builder.truncate(0);
        bytes = 0;
    }
}
