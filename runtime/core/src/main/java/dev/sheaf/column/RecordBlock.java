package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.RowView;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows on their way to records; for Sheaf's own modules, and one thread at a time.
 *
 * <p>Making a block reads its components one column after another, so that each loop follows one run of memory and one
 * kind of value. That runs none of the user's code, so any thread may do it. Constructors run in {@link #next()}.
 */
public final class RecordBlock<R> extends RowView {
    /** A block's objects should still be in the cache when its records are made. */
    private static final int MOST_BYTES = 256 << 10;

    private static final int MOST_PLACES = 1 << 14;
    private static final int MOST_ROWS = 1024;

    private final RowMapping<R, ?> mapping;
    private final Adapter<?>[] members;
    private final int width;
    private final int end;

    /** The columns whose objects are read with their row. */
    private int[] late;

    /** By column, the blocks of nested records. */
    private @Nullable RecordBlock<?> @Nullable [] nested;

    /** Takes a count that {@link #size} gave. */
    public RecordBlock(RowMapping<R, ?> mapping, StructData data, int from, int count) {
        super(data, from, count * data.width());
        this.mapping = mapping;
        this.width = data.width();
        this.end = from + count;
        RowMapping.Reading reading = mapping.reading();
        this.members = reading.members();
        this.late = reading.objectColumns();
        if (count > 1) {
            late = Arrays.stream(late).filter(column -> !readAhead(column)).toArray();
        }
    }

    /** The block that starts at a row and takes as many of the rest as it should. */
    public static <R> RecordBlock<R> from(RowMapping<R, ?> mapping, StructData data, int row) {
        return new RecordBlock<>(mapping, data, row, size(data, row, data.rows() - row));
    }

    /** How many of the rows that are left make one block. */
    public static int size(StructData data, int from, int left) {
        int count = Math.min(left, Math.min(MOST_ROWS, 1 + MOST_PLACES / (1 + data.width())));
        while (count > 1 && data.bytes(from, from + count) > MOST_BYTES) {
            count /= 2;
        }
        return count;
    }

    /** Returns whether the column's objects are now in their places. */
    private boolean readAhead(int column) {
        Adapter<?> member = members[column];
        if (member instanceof RowMapping<?, ?> record) {
            nested = nested == null ? new RecordBlock<?>[width] : nested;
            nested[column] = new RecordBlock<>(record, (StructData) data.child(column), row, end - row);
        }
        if (holdsRecords(member.type())) {
            return false;
        }
        try {
            member.readAll(data.child(column), row, end - row, objects, column, width);
            return true;
        } catch (RuntimeException e) {
            // It comes again at its own row, and the other rows are still read.
            return false;
        }
    }

    private static boolean holdsRecords(Type type) {
        Type present = type.nonNull();
        if (present instanceof MapType map) {
            return holdsRecords(map.key()) || holdsRecords(map.value());
        }
        return present instanceof ListType list ? holdsRecords(list.element()) : present instanceof StructType;
    }

    public boolean hasNext() {
        return row < end;
    }

    /** The next record. A row that is refused is passed, with an error that does not have its number yet. */
    public R next() {
        try {
            for (int column : late) {
                objects[base + column] = readLate(column);
            }
            return mapping.make(this);
        } finally {
            row++;
            base += width;
        }
    }

    private @Nullable Object readLate(int column) {
        RecordBlock<?> block = nested == null ? null : nested[column];
        try {
            if (block == null) {
                return members[column].read(data.child(column), row);
            }
            // It falls behind where an earlier column was refused.
            block.base += (row - block.row) * block.width;
            block.row = row;
            return block.next();
        } catch (BadValueException e) {
            throw e.within(mapping.type().members().get(column).column());
        }
    }
}
