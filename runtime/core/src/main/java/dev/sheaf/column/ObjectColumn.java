package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.memory.Data;

/**
 * A column of {@code byte[]}, {@code UUID}, {@code BigDecimal} or a {@code java.time} type. Immutable and safe in any
 * thread; {@link Column} says who owns its memory.
 *
 * @param <T> the Java type
 */
public final class ObjectColumn<T> extends ScalarColumn<T, T, ObjectColumn<T>> {
    ObjectColumn(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }
}
