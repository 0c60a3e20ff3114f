package dev.sheaf.internal.ipc;

import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A chunk's fields as a message lists them: nodes and buffers, depth first. It shares the chunk's bytes. */
final class EncodedBatch {
    private static final ByteBuffer ABSENT = Bytes.allocate(0);

    /** A field's length and how many of its values are null. */
    record Node(int length, int nulls) {}

    /** The values of a dictionary that the chunk uses. */
    record Used(Layout layout, Data values) {}

    final int rows;
    final List<Node> nodes = new ArrayList<>();
    final List<ByteBuffer> buffers = new ArrayList<>();
    final Map<Long, Used> dictionaries = new LinkedHashMap<>();

    EncodedBatch(List<Layout> layouts, List<Data> columns, int rows) {
        this.rows = rows;
        addAll(layouts, columns);
    }

    /** Whether both would be written alike. */
    boolean sameAs(EncodedBatch other) {
        return nodes.equals(other.nodes) && buffers.equals(other.buffers);
    }

    private void addAll(List<Layout> layouts, List<Data> columns) {
        for (int i = 0; i < layouts.size(); i++) {
            add(layouts.get(i), columns.get(i));
        }
    }

    private void add(Layout layout, Data data) {
        if (layout.kind() == Layout.Kind.NULL) {
            nodes.add(new Node(data.rows(), data.rows()));
            return;
        }
        int nulls = data instanceof NullableData nullable ? nullable.nullCount() : 0;
        nodes.add(new Node(data.rows(), nulls));
        buffers.add(nulls == 0 ? ABSENT : pack(((NullableData) data).present()));
        Data values = NullableData.unwrap(data);
        if (values instanceof DictionaryData coded && layout.kind() != Layout.Kind.DICTIONARY) {
            values = coded.decode();
        }
        switch (layout.kind()) {
            case BOOL -> buffers.add(pack((FlatData) values));
            case FLAT -> buffers.add(((FlatData) values).values());
            case BINARY -> buffers.add(((FlatData) addOffsets((ListData) values)).values());
            case LIST -> add(layout.children().get(0), addOffsets((ListData) values));
            case FIXED_LIST -> add(layout.children().get(0), ((FixedListData) values).child());
            case STRUCT -> addAll(layout.children(), ((StructData) values).children());
            case DICTIONARY -> {
                DictionaryData coded = (DictionaryData) values;
                buffers.add(coded.codes().values());
                dictionaries.put(
                        layout.dictionaryId(), new Used(layout.children().get(0), coded.dictionary()));
            }
            default -> throw new IllegalArgumentException("Sheaf does not write " + layout.field());
        }
    }

    private Data addOffsets(ListData list) {
        ListData fromZero = list.rebased();
        buffers.add(fromZero.offsets());
        return fromZero.child();
    }

    private static ByteBuffer pack(FlatData flags) {
        ByteBuffer bitmap = Bytes.allocate((flags.rows() + 7L) / 8);
        Bits.pack(flags.values(), flags.rows(), bitmap, 0);
        return bitmap;
    }
}
