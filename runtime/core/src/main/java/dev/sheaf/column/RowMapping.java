package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.io.Serializable;
import java.util.List;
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

    protected RowMapping() {}

    @Override
    public abstract StructType type();

    /** The batch over rows in the type's layout. */
    public abstract B wrap(StructData data);

    /** The adapter of one member. */
    protected abstract Adapter<?> member(int index);

    /** Adds one row to each child, in their order. */
    protected abstract void writeComponents(R row, StructBuilder out);

    protected abstract R readComponents(StructData in, int row);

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

    /** Refuses a row before any object is made for it. */
    void checkReadable(Data in, int row) {}

    @Override
    public final R read(Data in, int row) {
        checkReadable(in, row);
        try {
            return readComponents((StructData) in, row);
        } catch (RuntimeException e) {
            throw blame((StructData) in, row, e);
        }
    }

    /** Reads each component again to find the one that failed. If none does, it was the constructor. */
    private BadValueException blame(StructData in, int row, RuntimeException failure) {
        List<Member> members = type().members();
        for (int i = 0; i < members.size(); i++) {
            try {
                member(i).read(in.child(i), row);
            } catch (BadValueException e) {
                return e.within(members.get(i).column());
            }
        }
        return new BadValueException(
                "the constructor of " + type().name() + " refused the row: " + Text.printable(failure.toString()),
                failure);
    }
}
