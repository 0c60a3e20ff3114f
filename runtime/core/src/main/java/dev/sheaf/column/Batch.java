package dev.sheaf.column;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Rows of a record, as one column for each component. Each generated {@code RBatch} extends it. Immutable and safe in
 * any thread; {@link Column} says who owns its memory.
 *
 * @param <R> the record
 * @param <B> the batch's own type
 */
public abstract class Batch<R, B extends Batch<R, B>> extends Column<B> {
    private final RowMapping<R, B> mapping;

    /** For generated code. */
    protected Batch(RowMapping<R, B> mapping, StructData data) {
        super(mapping, data);
        this.mapping = mapping;
    }

    final StructData struct() {
        return (StructData) data();
    }

    final StructType structType() {
        return mapping.type();
    }

    /** For generated code: one component's column. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The processor knows the class.
    protected final <C extends Column<?>> C child(int index) {
        return (C) Faces.of(mapping.member(index), struct().child(index));
    }

    /** One row as a record, which owns its data. */
    public final R get(int row) {
        Objects.checkIndex(row, size());
        try {
            return mapping.read(data(), row);
        } catch (BadValueException e) {
            throw located(e, row);
        }
    }

    /** Every row as a record, in an unmodifiable list. */
    public final List<R> toList() {
        List<R> records = new ArrayList<>(size());
        try {
            while (records.size() < size()) {
                RecordBlock<R> block = RecordBlock.from(mapping, struct(), records.size());
                while (block.hasNext()) {
                    records.add(block.next());
                }
            }
        } catch (BadValueException e) {
            throw located(e, records.size());
        }
        return Collections.unmodifiableList(records);
    }

    private BadValueException located(BadValueException fault, int row) {
        return fault.at("batch of " + structType().name(), row);
    }

    /** The same columns, found by name. */
    public final StructColumn columns() {
        return StructColumn.mapping(structType()).wrap(struct());
    }

    /** The column of a component, by its name or by its column's name. */
    public final Column<?> column(String name) {
        return child(indexOf(name));
    }

    /** As {@link #column(String)}, checked against a class such as {@code FloatTensor.class}. */
    public final <C extends Column<?>> C column(String name, Class<C> columnClass) {
        return Storage.as(columnClass, column(name));
    }

    final int indexOf(String name) {
        int index = structType().indexOf(name);
        if (index < 0) {
            throw new SchemaException("there is no column " + Text.quote(name) + " among "
                    + Text.list(
                            structType().members().stream().map(Member::name).toList()));
        }
        return index;
    }

    /** The rows in the rising order of one column. Equal rows keep their order, and nulls come last. */
    public final B sortedBy(String name) {
        Column<?> key = column(name);
        Keys.requireOrder(key.type());
        return take(Keys.of(key.type(), key.data()).order());
    }

    /** These rows with one column replaced by another that fits the component. */
    public B with(String name, Column<?> column) {
        int index = indexOf(name);
        List<Data> children = new ArrayList<>(struct().children());
        children.set(index, Storage.conform(structType().members().get(index), column));
        return mapping.wrap(Storage.struct(structType(), children));
    }

    /** A short table of the first rows. */
    @Override
    public final String toString() {
        return Printing.table(structType(), struct());
    }
}
