package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.BoxAdapter;
import dev.sheaf.adapter.CodeAdapter;
import dev.sheaf.adapter.RowView;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How rows of one Java class enter and leave a batch. Immutable and safe in any thread; for generated code and Sheaf's
 * own modules.
 *
 * @param <R> the class of a row
 * @param <B> its batch
 */
public abstract class RowMapping<R, B> implements Adapter<R>, Serializable {
    private static final long serialVersionUID = 1;

    private transient @Nullable Reading reading;

    /** Each member's adapter, and the columns that {@link #readComponents} finds as objects. Nobody changes them. */
    record Reading(Adapter<?>[] members, int[] objectColumns) {}

    protected RowMapping() {}

    @Override
    public abstract StructType type();

    /** The batch over rows in the type's layout. */
    public abstract B wrap(StructData data);

    /** The adapter of one member. */
    protected abstract Adapter<?> member(int index);

    /** Adds one row to each child, in their order. */
    protected abstract void writeComponents(R row, StructBuilder out);

    protected abstract R readComponents(RowView in);

    /** Adds a row. If it is refused, the builder stays as it was and the error carries {@code number} as its row. */
    public final void add(@Nullable R row, StructBuilder out, long number) {
        int before = out.rows();
        try {
            write(row, out);
        } catch (BadValueException e) {
            throw e.at(type().name(), number);
        } finally {
            if (out.rows() == before) {
                out.truncate(before);
            }
        }
    }

    @Override
    public final void write(@Nullable R row, DataBuilder out) {
        R value = Adapter.require(row);
        StructBuilder struct = (StructBuilder) out;
        try {
            writeComponents(value, struct);
        } catch (BadValueException e) {
            throw e.within(type().members().get(struct.unfinishedChild()).name());
        }
        struct.endRow();
    }

    @Override
    public final R read(Data in, int row) {
        return new RecordBlock<>(this, (StructData) in, row, 1).next();
    }

    /** Whether a {@link RecordBlock} has any work to do before its records are asked for. */
    public final boolean readsAhead() {
        return reading().objectColumns.length > 0;
    }

    Reading reading() {
        Reading known = reading;
        if (known == null) {
            Adapter<?>[] members = new Adapter<?>[type().members().size()];
            Arrays.setAll(members, this::member);
            known = new Reading(
                    members,
                    IntStream.range(0, members.length)
                            .filter(i -> readsAsObject(members[i]))
                            .toArray());
            reading = known;
        }
        return known;
    }

    /** All but the primitives. */
    boolean readsAsObject(Adapter<?> member) {
        return !(member instanceof BoxAdapter || member instanceof CodeAdapter);
    }

    R make(RowView in) {
        try {
            return readComponents(in);
        } catch (RuntimeException e) {
            throw new BadValueException(
                    "the constructor of " + type().name() + " refused the row: " + Text.printable(e.toString()), e);
        }
    }
}
