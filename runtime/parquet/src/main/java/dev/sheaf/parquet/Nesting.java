package dev.sheaf.parquet;

import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.Lease;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The list offsets and nulls that one column's levels describe, for one chunk. A <em>slot</em> at depth 0 is a row, and
 * at each further depth an element of the list above.
 */
final class Nesting {
    /** For each byte, its bits as eight flags. */
    private static final ByteBuffer FLAGS_OF_BYTE = flagsOfEveryByte();

    private final Budget budget;

    /** By definition level: the deepest slot that an entry makes. */
    private final int[] depthOf;

    /** By depth: the definition level at which no field of the slot is null. */
    private final int[] complete;

    private final int[] slots;
    private final FlatBuilder[] offsets;

    /** By depth: how many levels each slot falls short of complete. It stops after the last one that does. */
    private final FlatBuilder[] shortfalls;

    private int lastDepth;

    Nesting(Levels leaf, int rows, Budget budget) {
        this.budget = budget;
        int deepest = leaf.depth();
        depthOf = new int[leaf.defined() + 1];
        complete = new int[deepest + 1];
        for (int depth = 0; depth <= deepest; depth++) {
            complete[depth] = depth == deepest ? leaf.defined() : leaf.elements()[depth + 1] - 1;
            Arrays.fill(depthOf, leaf.elements()[depth], complete[depth] + 1, depth);
        }
        slots = new int[deepest + 1];
        offsets = new FlatBuilder[deepest];
        Arrays.setAll(offsets, depth -> new FlatBuilder(4, false));
        shortfalls = new FlatBuilder[deepest + 1];
        Arrays.setAll(shortfalls, depth -> new FlatBuilder(1, false));
        if (deepest > 0) {
            budget.claim(offsets[0], rows + 1L);
        }
    }

    private static ByteBuffer flagsOfEveryByte() {
        ByteBuffer bytes = Bytes.allocate(256);
        IntStream.range(0, 256).forEach(value -> bytes.put(value, (byte) value));
        return Bits.unpack(bytes, 0, 256 * 8);
    }

    /** Adds a run of entries with equal levels. */
    void add(int repetition, int definition, int count) {
        if (definition >= depthOf.length || repetition > Math.min(lastDepth, depthOf[definition])) {
            throw Fault.damaged("a value has the repetition level " + repetition + " and the definition level "
                    + definition + ", which the schema and the value before it do not allow");
        }
        int deepest = depthOf[definition];
        for (int depth = repetition; depth <= deepest; depth++) {
            if (count > Bytes.MAX - slots[depth]) {
                throw Fault.limit("a few rows hold more than the limit of " + Bytes.MAX + " list elements");
            }
            if (depth < offsets.length) {
                addOffsets(depth, depth < deepest ? 1 : 0, count);
            }
            slots[depth] += count;
        }
        if (definition < complete[deepest]) {
            addNulls(deepest, complete[deepest] - definition, count);
        }
        lastDepth = deepest;
    }

    /**
     * Adds rows of a column whose only level says whether it is null, and returns how many are not. Scattered nulls
     * make short runs, so this takes their bits a word at a time.
     */
    int addOptional(RunReader definitions, int rows) {
        int present = rows;
        for (int left = rows; left > 0; ) {
            int count = definitions.nextBits(left);
            long nulls = ~definitions.bits() & ((1L << count) - 1);
            if (nulls != 0) {
                FlatBuilder marks = padShortfalls(0);
                int at = budget.claim(marks, 64);
                for (int i = 0; i < count; i += 8) {
                    Bytes.putLong(marks.buffer(), at + i, Bytes.getLong(FLAGS_OF_BYTE, (int) (nulls >>> i & 0xff) * 8));
                }
                marks.advance(count);
                present -= Long.bitCount(nulls);
            }
            slots[0] += count;
            left -= count;
        }
        return present;
    }

    private void addOffsets(int depth, int step, int count) {
        FlatBuilder starts = offsets[depth];
        int at = budget.claim(starts, count);
        for (int i = 0; i < count; i++) {
            Bytes.putInt(starts.buffer(), at + i * 4, slots[depth + 1] + i * step);
        }
        starts.advance(count);
    }

    private void addNulls(int depth, int shortfall, int count) {
        FlatBuilder marks = padShortfalls(depth);
        Bytes.fill(marks.buffer(), slots[depth] - count, count, (byte) shortfall);
    }

    /** A new buffer is zeroed, so complete slots cost nothing. */
    private FlatBuilder padShortfalls(int depth) {
        FlatBuilder marks = shortfalls[depth];
        int more = slots[depth] - marks.rows();
        budget.claim(marks, more);
        marks.advance(more);
        return marks;
    }

    /** Closes the last lists. Nothing is added afterwards. */
    void finish() {
        for (int depth = 0; depth < offsets.length; depth++) {
            addOffsets(depth, 0, 1);
        }
    }

    int slots(int depth) {
        return slots[depth];
    }

    /** The offsets of the lists at a depth. */
    ByteBuffer offsets(int depth) {
        return offsets[depth].view(Lease.FOREVER).values();
    }

    /** A flag for each slot of a field on this column's path, or null if none is null. */
    @Nullable
    ByteBuffer present(Levels field) {
        int depth = field.depth();
        if (shortfalls[depth].rows() == 0 || field.defined() == field.elements()[depth]) {
            return null;
        }
        int allowed = complete[depth] - field.defined();
        ByteBuffer marks = padShortfalls(depth).buffer();
        ByteBuffer present = budget.allocate(slots[depth], 1).values();
        int count = slots[depth];
        if (complete[depth] - field.elements()[depth] == 1) {
            // With one nullable field at this depth, the marks are its flags turned over.
            int slot = 0;
            for (; slot <= count - 8; slot += 8) {
                Bytes.putLong(present, slot, Bytes.getLong(marks, slot) ^ 0x0101010101010101L);
            }
            for (; slot < count; slot++) {
                present.put(slot, (byte) (marks.get(slot) ^ 1));
            }
            return present;
        }
        int all = 1;
        for (int slot = 0; slot < count; slot++) {
            int flag = ((marks.get(slot) & 0xff) - allowed - 1) >>> 31;
            present.put(slot, (byte) flag);
            all &= flag;
        }
        return all == 1 ? null : present;
    }
}
