package dev.sheaf.column;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A batch with no record: columns found by name. A row is a map from names to boxes, strings, tensors, lists and maps
 * of the same; a stored map is a list of its entries, and an unsigned number is held bit for bit. Immutable and safe in
 * any thread; {@link Column} says who owns its memory.
 */
public final class StructColumn extends Batch<Map<String, @Nullable Object>, StructColumn> {
    StructColumn(UntypedMapping mapping, StructData data) {
        super(mapping, data);
    }

    /** The columns, which have the same size, in the map's order and with no copy. */
    public static StructColumn of(Map<String, ? extends Column<?>> columns) {
        List<Member> members = new ArrayList<>();
        List<Data> children = new ArrayList<>();
        columns.forEach((name, column) -> {
            members.add(Member.of(name, Storage.typeOf(column)));
            children.add(Storage.dataOf(column));
        });
        return of("struct", members, children);
    }

    static StructColumn of(String name, List<Member> members, List<Data> children) {
        StructType type = new StructType(name, members);
        return mapping(type).wrap(Storage.struct(type, children));
    }

    /** For Sheaf's own modules: the mapping for rows of a type. */
    public static RowMapping<Map<String, @Nullable Object>, StructColumn> mapping(StructType type) {
        return new UntypedMapping(type);
    }

    /** The columns' names, in their order. */
    public List<String> names() {
        return structType().members().stream().map(Member::name).toList();
    }

    /** The columns' names and types. */
    public StructType schema() {
        return structType();
    }

    /** The column at a place. */
    public Column<?> column(int index) {
        return child(index);
    }

    /** These rows with a column of any type added, or put in the place of the one with that name. */
    @Override
    public StructColumn with(String name, Column<?> column) {
        List<Member> members = new ArrayList<>(structType().members());
        List<Data> children = new ArrayList<>(struct().children());
        int index = structType().indexOf(name);
        if (index < 0) {
            members.add(Member.of(name, column.type()));
            children.add(column.data());
        } else {
            Member old = members.get(index);
            members.set(index, new Member(old.name(), old.column(), column.type(), false));
            children.set(index, column.data());
        }
        return of("struct", members, children);
    }
}
