package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rows as maps from names to values. */
final class UntypedMapping extends RowMapping<Map<String, @Nullable Object>, StructColumn> {
    private static final long serialVersionUID = 1;

    private final StructType type;
    private final transient List<Adapter<?>> members;

    UntypedMapping(StructType type) {
        this.type = type;
        this.members = type.members().stream()
                .<Adapter<?>>map(member -> Untyped.adapter(member.type()))
                .toList();
    }

    private Object readResolve() {
        return new UntypedMapping(type);
    }

    @Override
    public StructType type() {
        return type;
    }

    @Override
    public StructColumn wrap(StructData data) {
        return new StructColumn(this, data);
    }

    @Override
    protected Adapter<?> member(int index) {
        return members.get(index);
    }

    @Override
    protected void writeComponents(Map<String, @Nullable Object> row, StructBuilder out) {
        int known = 0;
        for (Member member : type.members()) {
            known += row.containsKey(member.name()) ? 1 : 0;
        }
        if (known < row.size()) {
            throw new SchemaException("expected a row of " + type + ", found the keys " + Text.list(row.keySet()));
        }
        for (int i = 0; i < members.size(); i++) {
            Untyped.write(members.get(i), row.get(type.members().get(i).name()), out.child(i));
        }
    }

    @Override
    protected Map<String, @Nullable Object> readComponents(StructData in, int row) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int i = 0; i < members.size(); i++) {
            values.put(type.members().get(i).name(), members.get(i).read(in.child(i), row));
        }
        return Collections.unmodifiableMap(values);
    }
}
