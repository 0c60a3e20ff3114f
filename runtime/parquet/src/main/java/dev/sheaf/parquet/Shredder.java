package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Takes rows apart into one column's levels and values, for one page at a time. It walks ranges and not single
 * values, so a list with no nulls costs two runs of levels whatever its length.
 */
final class Shredder {
    /** Takes values that are not null. */
    interface Leaves {
        void add(Data values, int from, int to);
    }

    private final SchemaWriter.Step[] steps;
    private final Leaves leaves;
    private final RunWriter repetitions;
    private final RunWriter definitions;
    private long entries;

    /** The nodes on the way to the column, without their nulls, and their flags. */
    private final Data[] nodes;

    private final @Nullable ByteBuffer[] flags;

    /** Neighbouring values are handed over together. */
    private int pendingFrom;

    private int pendingTo;

    Shredder(SchemaWriter.Column column, Leaves leaves) {
        this.steps = column.steps().toArray(new SchemaWriter.Step[0]);
        this.leaves = leaves;
        this.repetitions = new RunWriter(column.leaf().levels().depth());
        this.definitions = new RunWriter(column.leaf().levels().defined());
        this.nodes = new Data[steps.length];
        this.flags = new ByteBuffer[steps.length];
    }

    /** Turns to a chunk, and returns the node that holds the column's values. */
    Data start(StructData chunk) {
        Data parent = chunk;
        for (int i = 0; i < steps.length; i++) {
            Data node;
            if (parent instanceof StructData struct) {
                node = struct.child(steps[i].index());
            } else {
                node = parent instanceof ListData list ? list.child() : ((FixedListData) parent).child();
            }
            flags[i] = node instanceof NullableData nullable ? nullable.flags() : null;
            parent = NullableData.unwrap(node);
            nodes[i] = parent;
        }
        return parent;
    }

    /** Adds rows of the current chunk to the page. */
    void add(int from, int to) {
        field(0, from, to, 0);
        handOver();
    }

    /** The values, nulls and empty lists in the page. */
    long entries() {
        return entries;
    }

    /** No less than what {@link #drainTo} writes. */
    int size() {
        return repetitions.size() + definitions.size();
    }

    /** Writes the levels at the page's position, and starts anew. */
    void drainTo(ByteBuffer page) {
        repetitions.drainTo(page);
        definitions.drainTo(page);
        entries = 0;
    }

    /** Adds some slots of a field. The first repeats at the given level, the others at the field's depth. */
    private void field(int step, int from, int to, int repetition) {
        ByteBuffer present = flags[step];
        if (present == null) {
            values(step, from, to, repetition);
            return;
        }
        Levels levels = steps[step].levels();
        while (from < to) {
            byte flag = present.get(from);
            int end = endOfRun(present, flag, from + 1, to);
            if (flag != 0) {
                values(step, from, end, repetition);
            } else if (steps[step].field().isNullable()) {
                addLevels(repetition, levels.depth(), levels.defined() - 1, end - from);
            } else {
                throw new IllegalArgumentException("a null in the required field " + steps[step].field());
            }
            from = end;
            repetition = levels.depth();
        }
    }

    private static int endOfRun(ByteBuffer flags, byte flag, int from, int to) {
        long same = flag * 0x0101010101010101L;
        for (; from <= to - 8; from += 8) {
            long differences = Bytes.getLong(flags, from) ^ same;
            if (differences != 0) {
                return from + Long.numberOfTrailingZeros(differences) / 8;
            }
        }
        while (from < to && flags.get(from) == flag) {
            from++;
        }
        return from;
    }

    /** As {@link #field}, for slots that are not null. */
    private void values(int step, int from, int to, int repetition) {
        Levels levels = steps[step].levels();
        Data node = nodes[step];
        if (step == steps.length - 1) {
            addLevels(repetition, levels.depth(), levels.defined(), to - from);
            if (from != pendingTo) {
                handOver();
                pendingFrom = from;
            }
            pendingTo = to;
        } else if (node instanceof StructData) {
            field(step + 1, from, to, repetition);
        } else {
            for (int row = from, start = offset(node, from); row < to; row++) {
                int end = offset(node, row + 1);
                if (start == end) {
                    addLevels(repetition, 0, levels.defined(), 1);
                } else {
                    field(step + 1, start, end, repetition);
                }
                start = end;
                repetition = levels.depth();
            }
        }
    }

    private static int offset(Data lists, int row) {
        return lists instanceof ListData list ? list.offset(row) : ((FixedListData) lists).length() * row;
    }

    private void addLevels(int firstRepetition, int otherRepetitions, int definition, int count) {
        repetitions.add(firstRepetition, 1);
        if (count > 1) {
            repetitions.add(otherRepetitions, count - 1);
        }
        definitions.add(definition, count);
        entries += count;
    }

    private void handOver() {
        if (pendingTo > pendingFrom) {
            leaves.add(nodes[nodes.length - 1], pendingFrom, pendingTo);
        }
        pendingFrom = pendingTo;
    }
}
