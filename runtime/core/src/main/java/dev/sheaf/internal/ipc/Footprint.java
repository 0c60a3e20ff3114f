package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;

/** The bytes of rows once they are copied, with dictionaries decoded. */
final class Footprint {
    /** Past any limit, where counting on would only take time. */
    private static final long TOO_MUCH = Limits.HEAP_BYTES + 1L;

    private Footprint() {}

    /** Each node counts a byte of its own, so that a limit on bytes bounds the work too. */
    static long of(Data data, int from, int to) {
        long rows = (long) to - from;
        long bytes = 1;
        if (data instanceof FlatData flat) {
            bytes += rows * (flat.width() == 0 ? Budget.EMPTY_VALUE : flat.width());
        } else if (data instanceof NullableData nullable) {
            bytes += rows + of(nullable.values(), from, to);
        } else if (data instanceof ListData list) {
            bytes += 4 * rows + of(list.child(), list.offset(from), list.offset(to));
        } else if (data instanceof FixedListData list) {
            bytes += 4 * rows + of(list.child(), from * list.length(), to * list.length());
        } else if (data instanceof StructData struct) {
            bytes += rows;
            for (Data child : struct.children()) {
                bytes += of(child, from, to);
            }
        } else if (data instanceof DictionaryData coded) {
            for (int row = from; row < to && bytes < TOO_MUCH; row++) {
                int code = Bytes.getInt(coded.codes().values(), 4 * row);
                bytes += of(coded.dictionary(), Math.max(code, 0), code + 1);
            }
        }
        return Math.min(bytes, TOO_MUCH);
    }
}
