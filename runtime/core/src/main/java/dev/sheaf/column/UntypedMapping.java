package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.RowView;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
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

    private static final long MOST_HEAP_BYTES = Runtime.getRuntime().maxMemory() / 2;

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

    /** None, since each row's size is checked before any object is made for it. */
    @Override
    boolean readsAsObject(Adapter<?> member) {
        return false;
    }

    @Override
    Map<String, @Nullable Object> make(RowView in) {
        if (heapBytes(in.data(), in.row(), in.row() + 1) > MOST_HEAP_BYTES) {
            throw new BadValueException(
                    "expected a row that fits in half the heap as maps and boxes, found a larger one;"
                            + " read it as a batch, or raise -Xmx");
        }
        return readComponents(in);
    }

    @Override
    protected Map<String, @Nullable Object> readComponents(RowView in) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int i = 0; i < members.size(); i++) {
            Member member = type.members().get(i);
            try {
                values.put(member.name(), members.get(i).read(in.data().child(i), in.row()));
            } catch (BadValueException e) {
                throw e.within(member.column());
            }
        }
        return Collections.unmodifiableMap(values);
    }

    /** About what rows take as Java objects. A few bytes in a file can stand for millions of them. */
    private static long heapBytes(Data data, int from, int to) {
        long rows = (long) to - from;
        if (data instanceof NullableData nullable) {
            return heapBytes(nullable.values(), from, to);
        } else if (data instanceof ListData list) {
            return 64 * rows + heapBytes(list.child(), list.offset(from), list.offset(to));
        } else if (data instanceof StructData struct) {
            long bytes = 192 * rows;
            for (Data child : struct.children()) {
                bytes += 48 * rows + heapBytes(child, from, to);
            }
            return bytes;
        }
        int width = ((FlatData) data).width();
        return rows * (width <= 1 ? 4 : width + 20L);
    }
}
