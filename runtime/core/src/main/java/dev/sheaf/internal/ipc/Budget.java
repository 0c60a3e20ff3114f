package dev.sheaf.internal.ipc;

import dev.sheaf.errors.LimitException;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** The heap that one chunk may still take. Decoding asks before it allocates, since a few bytes can claim any size. */
final class Budget {
    /** What a value that takes no room in the file counts as, for the work that it causes later. */
    static final int EMPTY_VALUE = 8;

    private final Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>(2));
    private long spent;

    long spent() {
        return spent;
    }

    void spend(long bytes, Place place) {
        if (bytes > Limits.HEAP_BYTES - spent) {
            throw new LimitException(place.describe() + ": decoding a group of rows needs " + bytes
                    + " more bytes after " + spent + ", but the limit is " + Limits.HEAP_BYTES
                    + ", a quarter of the heap; if the file is sound, raise -Xmx or save it in smaller record batches");
        }
        spent += bytes;
    }

    /** Whether something that several values share is new to this chunk. */
    boolean isNew(Object shared) {
        return counted.add(shared);
    }

    ByteBuffer allocate(long bytes, Place place) {
        spend(bytes, place);
        return Bytes.allocate(bytes);
    }

    /** Pays for adding rows to a builder, which decodes dictionaries and may hold twice what it needs. */
    void spendOnCopy(Data data, int from, int to, Place place) {
        long rows = (long) to - from;
        if (data instanceof FlatData flat) {
            spend(1 + rows * (flat.width() == 0 ? EMPTY_VALUE : 2L * flat.width()), place);
        } else if (data instanceof NullableData nullable) {
            spend(2 * rows, place);
            spendOnCopy(nullable.values(), from, to, place);
        } else if (data instanceof ListData list) {
            spend(8 * rows, place);
            spendOnCopy(list.child(), list.offset(from), list.offset(to), place);
        } else if (data instanceof FixedListData list) {
            spend(8 * rows, place);
            spendOnCopy(list.child(), from * list.length(), to * list.length(), place);
        } else if (data instanceof StructData struct) {
            spend(1 + rows, place);
            struct.children().forEach(child -> spendOnCopy(child, from, to, place));
        } else if (data instanceof DictionaryData coded) {
            for (int row = from; row < to; row++) {
                int code = Bytes.getInt(coded.codes().values(), 4 * row);
                spendOnCopy(coded.dictionary(), Math.max(code, 0), code + 1, place);
            }
        }
    }
}
