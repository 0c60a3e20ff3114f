package dev.sheaf.support;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.column.Batch;
import dev.sheaf.column.RowMapping;
import dev.sheaf.type.StructType;

/** The base of a record's generated mapping, which has no state and is safe in any thread. */
public abstract class RecordMapping<R, B extends Batch<R, B>> extends RowMapping<R, B> {
    private static final long serialVersionUID = 1;

    protected RecordMapping() {}

    protected abstract Components components();

    @Override
    public final StructType type() {
        return components().type();
    }

    @Override
    protected final Adapter<?> member(int index) {
        return components().adapters().get(index);
    }
}
