package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.List;

/**
 * The way between columns and what lies under them. Stateless and safe in any thread; for generated code and Sheaf's
 * own modules.
 */
public final class Storage {
    private Storage() {}

    /** The type of a column's rows. */
    public static Type typeOf(Column<?> column) {
        return column.type();
    }

    /** A column's rows. Throws {@link IllegalStateException} if they have expired. */
    public static Data dataOf(Column<?> column) {
        return column.data();
    }

    /** The untyped column over rows in a type's layout. */
    public static Column<?> wrap(Type type, Data data) {
        return Faces.of(Untyped.adapter(type), data);
    }

    /** The adapter for a component that is a tensor value. */
    public static Adapter<?> tensorAdapter(TensorType type) {
        return TensorAdapter.of(type);
    }

    /** A column's rows in a member's layout, if they fit it. */
    public static Data conform(Member member, Column<?> column) {
        return Conform.toMember(member, column);
    }

    /** The children as a struct, if they have the same size. */
    public static StructData struct(StructType type, List<Data> children) {
        int rows = children.isEmpty() ? 0 : children.get(0).rows();
        for (int i = 1; i < children.size(); i++) {
            if (children.get(i).rows() != rows) {
                throw new SchemaException(
                        "column " + Text.quote(type.members().get(i).name()) + " has "
                                + children.get(i).rows() + " rows, but "
                                + Text.quote(type.members().get(0).name()) + " has " + rows);
            }
        }
        return new StructData(rows, children);
    }

    static <C> C as(Class<C> columnClass, Column<?> column) {
        if (!columnClass.isInstance(column)) {
            throw new SchemaException("expected a " + columnClass.getSimpleName() + ", found a "
                    + column.getClass().getSimpleName() + " of " + column.type());
        }
        return columnClass.cast(column);
    }

    static <C extends Column<C>> C requireSize(C column, int size) {
        if (column.size() != size) {
            throw new IllegalArgumentException("expected a column of " + size + " rows, found " + column.size());
        }
        return column;
    }
}
