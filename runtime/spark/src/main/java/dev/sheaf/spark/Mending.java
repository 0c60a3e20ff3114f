package dev.sheaf.spark;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.bind.Leaves;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Gives one file's stored chunks what their columns could not hold: the null elements of tensors, and vocabularies
 * that start with their declared labels yet may grow. For one thread.
 */
final class Mending {
    private final List<Labels> categories;

    Mending(StructType declared) {
        categories = Leaves.find(declared, CategoryType.class).stream()
                .map(leaf -> new Labels(leaf.getKey().toString(), leaf.getValue()))
                .toList();
    }

    /** The type in which a tensor's null elements are read as 0 or as 1. */
    static StructType filling(StructType type, int element) {
        return Leaves.map(
                type,
                (path, leaf) -> leaf instanceof TensorType tensor && tensor.rank() > 0
                        ? tensor.withMissing(
                                tensor.dtype() == DType.BOOL
                                        ? Boolean.toString(element == 1)
                                        : Integer.toString(element))
                        : leaf);
    }

    /** The twin is the same chunk, but for its null elements. */
    StructData mend(StructData stored, StructData twin) {
        return (StructData) mend(stored, twin, categories.iterator());
    }

    private static Data mend(Data data, Data twin, Iterator<Labels> categories) {
        if (data instanceof NullableData nullable) {
            return nullable.withValues(mend(nullable.values(), ((NullableData) twin).values(), categories));
        } else if (data instanceof ListData lists) {
            return lists.withChild(mend(lists.child(), ((ListData) twin).child(), categories));
        } else if (data instanceof FixedListData lists) {
            return new FixedListData(
                    lists.rows(), lists.length(), mend(lists.child(), ((FixedListData) twin).child(), categories));
        } else if (data instanceof StructData struct) {
            List<Data> children = new ArrayList<>();
            for (Data child : struct.children()) {
                children.add(mend(child, ((StructData) twin).child(children.size()), categories));
            }
            return new StructData(struct.rows(), children);
        } else if (data instanceof DictionaryData coded) {
            return categories.next().recode(coded);
        }
        return data.equals(twin) ? data : nullWhereUnequal((FlatData) data, (FlatData) twin);
    }

    private static Data nullWhereUnequal(FlatData values, FlatData twin) {
        if (values.values().equals(twin.values())) {
            return values;
        }
        int width = values.width();
        ByteBuffer present = Bytes.allocate(values.rows());
        for (int row = 0; row < values.rows(); row++) {
            boolean same = Bytes.getBits(values.values(), row * width, width)
                    == Bytes.getBits(twin.values(), row * width, width);
            present.put(row, (byte) (same ? 1 : 0));
        }
        return new NullableData(present, values);
    }

    /** Maps the codes that the core gives in order of first use to those of the declared labels. */
    private static final class Labels {
        private final String column;
        private final CategoryType declared;
        private final Map<String, Integer> codes = new HashMap<>();
        private final ListBuilder labels = Utf8.empty().builder(false);
        private final FlatBuilder table = new FlatBuilder(4, false);

        Labels(String column, CategoryType declared) {
            this.column = column;
            this.declared = declared;
            declared.labels().forEach(label -> codes.computeIfAbsent(label, this::add));
        }

        private int add(String label) {
            Utf8.add(labels, label);
            return labels.rows() - 1;
        }

        Data recode(DictionaryData coded) {
            if (declared.isOpen()) {
                return coded;
            }
            while (table.rows() < coded.dictionary().rows()) {
                String label = Utf8.get((ListData) coded.dictionary(), table.rows());
                if (declared.ordered() && !codes.containsKey(label)) {
                    throw new BadValueException("expected one of the ordered labels " + Text.list(declared.labels())
                                    + ", found " + Text.quote(label) + "; give it a place in the column's metadata "
                                    + Hints.LABELS)
                            .within(column)
                            .at(Intake.source(), -1);
                }
                table.addInt(codes.computeIfAbsent(label, this::add));
            }
            FlatData out = FlatData.allocate(coded.rows(), 4);
            for (int row = 0; row < coded.rows(); row++) {
                int code = Bytes.getInt(coded.codes().values(), row * 4);
                Bytes.putInt(out.values(), row * 4, code < 0 ? 0 : Bytes.getInt(table.buffer(), code * 4));
            }
            return new DictionaryData(out, labels.view(Lease.FOREVER));
        }
    }
}
