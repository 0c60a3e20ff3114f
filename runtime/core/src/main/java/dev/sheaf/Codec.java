package dev.sheaf;

import dev.sheaf.column.Batch;
import dev.sheaf.column.RowMapping;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructBuilder;
import java.io.Serializable;
import java.util.List;

/**
 * All that Sheaf does with one record type. {@code RArrow.codec()} gives it, and the other modules take it. It holds no
 * data, and is immutable, serializable and safe in any thread.
 *
 * @param <R> the record
 * @param <B> its batch
 */
public final class Codec<R, B extends Batch<R, B>> implements Serializable {
    private static final long serialVersionUID = 1;

    private final RowMapping<R, B> mapping;

    private Codec(RowMapping<R, B> mapping) {
        this.mapping = mapping;
    }

    /** For generated code and Sheaf's own modules. */
    public static <R, B extends Batch<R, B>> Codec<R, B> of(RowMapping<R, B> mapping) {
        return new Codec<>(mapping);
    }

    /** For generated code and Sheaf's own modules. */
    public RowMapping<R, B> mapping() {
        return mapping;
    }

    /** The records as one batch, which owns its heap memory. */
    public B stack(List<? extends R> records) {
        StructBuilder rows = mapping.type().empty().builder(false);
        rows.reserve(records.size());
        for (R record : records) {
            mapping.add(record, rows, rows.rows());
        }
        return mapping.wrap(rows.view(Lease.FOREVER));
    }

    /** A reusable stacker for up to {@code capacity} records at a time. */
    public Stacker<R, B> stacker(int capacity) {
        return new Stacker<>(mapping, capacity);
    }
}
