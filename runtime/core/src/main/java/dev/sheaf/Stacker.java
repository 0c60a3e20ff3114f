package dev.sheaf;

import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructBuilder;

/**
 * Stacks records into batches again and again over the same direct buffers, as a server does for each request. For one
 * thread at a time. It owns the buffers: a batch from it expires at {@link #clear()}.
 *
 * @param <R> the record
 * @param <B> its batch
 */
public final class Stacker<R, B> {
    private static final String EXPIRED = "this batch expired when its stacker was cleared; keep batch.copy() instead";

    private final RowMapping<R, B> mapping;
    private final int capacity;
    private final StructBuilder rows;
    private Lease lease = new Lease(EXPIRED);

    Stacker(RowMapping<R, B> mapping, int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("the capacity must be at least 1, but is " + capacity);
        }
        this.mapping = mapping;
        this.capacity = capacity;
        this.rows = mapping.type().empty().builder(true);
        rows.reserve(capacity);
    }

    /**
     * Adds a record. A refused one leaves the stacker as it was.
     *
     * @throws BadValueException if the record does not fit its schema
     * @throws IllegalStateException if the stacker is full
     */
    public void add(R record) {
        if (isFull()) {
            throw new IllegalStateException(
                    "the stacker is full at its capacity of " + capacity + " rows; take batch(), then clear()");
        }
        mapping.add(record, rows, rows.rows());
    }

    /** The number of records since the last {@link #clear()}. */
    public int size() {
        return rows.rows();
    }

    /** Whether it holds as many records as its capacity. */
    public boolean isFull() {
        return rows.rows() == capacity;
    }

    /** The records so far, with no copy. */
    public B batch() {
        return mapping.wrap(rows.view(lease));
    }

    /** Drops the records and keeps the buffers. */
    public void clear() {
        lease.expire();
        lease = new Lease(EXPIRED);
        rows.truncate(0);
    }
}
