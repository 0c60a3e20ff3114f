package dev.sheaf.internal.load;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.order.Grouping;
import dev.sheaf.internal.order.Weights;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.Member;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks at one column of a view's rows, to group or weigh them. Immutable and safe in any thread. */
public final class Probe {
    private final View view;
    private final String column;
    private final List<Integer> path = new ArrayList<>();
    private final Type type;

    /** The column is a component's or column's name, or a dotted path through nested records. */
    public Probe(View view, String column) {
        this.view = view;
        this.column = column;
        this.type = follow(view.table.type, column).nonNull();
    }

    private Type follow(StructType struct, String name) {
        int index = struct.indexOf(name);
        if (index >= 0) {
            path.add(index);
            return struct.members().get(index).type();
        }
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
            index = struct.indexOf(name.substring(0, dot));
            if (index >= 0 && struct.members().get(index).type().nonNull() instanceof StructType nested) {
                path.add(index);
                return follow(nested, name.substring(dot + 1));
            }
        }
        throw new IllegalArgumentException("there is no column " + Text.quote(name) + "; the columns are "
                + Text.list(struct.members().stream().map(Member::name).toList()));
    }

    /** Groups by the column's lengths: a list's items, a text's bytes, a varying tensor's steps or else elements. */
    public Grouping grouping(int maxTokens) {
        boolean varying = type instanceof TensorType tensor && tensor.layout() == TensorType.Layout.VARYING;
        if (!varying && !(type.empty() instanceof ListData)) {
            throw new IllegalArgumentException("rows are grouped by the length of a list, a text or a tensor of"
                    + " varying shape, but column " + Text.quote(column) + " is " + type);
        }
        return new Grouping(column, position -> length(view.rows.at(position), maxTokens), maxTokens);
    }

    private int length(long row, int maxTokens) {
        int slot = view.table.spans.find(row);
        int index = (int) (row - view.table.spans.start(slot));
        Data values = valuesOf(view.table.load(slot), index);
        if (values == null) {
            return 0;
        }
        int length = ((ListData) (values instanceof StructData varying ? varying.child(0) : values)).length(index);
        if (maxTokens > 0 && length > maxTokens) {
            BadValueException fault = new BadValueException("expected at most the budget of " + maxTokens
                    + " tokens, found " + length + "; raise the budget, or shorten or leave out the row");
            throw view.table.place(fault.within(column), row);
        }
        return length;
    }

    /** Weights under which each of the column's values, null included, is drawn equally often. */
    public Weights balance(long draws) {
        if (!(type instanceof CategoryType
                || (type instanceof PlainType && !(type.empty() instanceof StructData))
                || (type instanceof TensorType tensor && tensor.rank() == 0))) {
            throw new IllegalArgumentException("classes are the values of a category, a text or a single number, but"
                    + " column " + Text.quote(column) + " is " + type);
        }
        if (view.size() > Bytes.MAX) {
            throw new LimitException("at most " + Bytes.MAX + " rows can be balanced, found " + view.size());
        }
        // Holds each row's class until the classes are counted.
        double[] weights = new double[(int) view.size()];
        Map<@Nullable ByteBuffer, Integer> classes = new HashMap<>();
        Arrays.setAll(weights, i -> classes.computeIfAbsent(bytesOf(view.rows.at(i)), value -> classes.size()));
        int[] counts = new int[classes.size()];
        for (double number : weights) {
            counts[(int) number]++;
        }
        Arrays.setAll(weights, i -> 1.0 / counts[(int) weights[i]]);
        return new Weights(weights, draws);
    }

    private @Nullable ByteBuffer bytesOf(long row) {
        int slot = view.table.spans.find(row);
        int index = (int) (row - view.table.spans.start(slot));
        Data values = valuesOf(view.table.load(slot), index);
        if (values instanceof ListData text) {
            return ((FlatData) text.child()).values().slice(text.offset(index), text.length(index));
        }
        return values instanceof FlatData flat ? flat.values().slice(index * flat.width(), flat.width()) : null;
    }

    /** The column within a chunk, or null if the row is null at any level. */
    private @Nullable Data valuesOf(StructData chunk, int index) {
        Data data = chunk;
        for (int child : path) {
            data = ((StructData) data).child(child);
            if (data instanceof NullableData nullable) {
                if (!nullable.isPresent(index)) {
                    return null;
                }
                data = nullable.values();
            }
        }
        return data;
    }
}
