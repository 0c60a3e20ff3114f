package dev.sheaf.column;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Compares rows of one layout by their bytes. Whether a layout could hold nulls makes no difference. */
final class Equality {
    private static final ByteBuffer NO_FLAGS = ByteBuffer.allocate(0);

    private Equality() {}

    static boolean same(Data left, Data right) {
        return left.rows() == right.rows() && buffers(left).equals(buffers(right));
    }

    static int hash(Data data) {
        return buffers(data).hashCode();
    }

    private static List<ByteBuffer> buffers(Data data) {
        List<ByteBuffer> found = new ArrayList<>();
        collect(data, found);
        return found;
    }

    private static void collect(Data data, List<ByteBuffer> found) {
        // Every node has a place for flags, or one node's could pass for another's values.
        boolean hasNulls = data instanceof NullableData nullable && nullable.nullCount() > 0;
        found.add(hasNulls ? ((NullableData) data).present().values() : NO_FLAGS);
        data = NullableData.unwrap(data);
        if (data instanceof ListData list) {
            found.add(list.rebased().offsets());
            collect(list.values(), found);
        } else if (data instanceof StructData struct) {
            struct.children().forEach(child -> collect(child, found));
        } else {
            found.add(((FlatData) data).values());
        }
    }
}
