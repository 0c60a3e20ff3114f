package dev.sheaf.internal.ipc;

import dev.sheaf.errors.LimitException;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** The heap that one chunk may still take. Decoding asks before it allocates, since a few bytes can claim any size. */
final class Budget {
    /** What a value that takes no room in the file counts as, for the work that it causes later. */
    static final int EMPTY_VALUE = 8;

    private static final int EMPTY_OBJECT = 128;

    private final Set<Object> counted = Collections.newSetFromMap(new IdentityHashMap<>(2));
    private long spent;
    private long expanded;
    private long onDisk;

    /** What each row of a field counts as beyond its buffers. A row of an empty struct or list becomes an object. */
    static long emptyBytes(Layout layout) {
        return layout.takesRoom() ? 0 : layout.kind() == Layout.Kind.NULL ? EMPTY_VALUE : EMPTY_OBJECT;
    }

    long spent() {
        return spent;
    }

    boolean hasRoom(long bytes) {
        return bytes <= Limits.HEAP_BYTES - spent;
    }

    void spend(long bytes, Place place) {
        if (!hasRoom(bytes)) {
            throw exceeded(spent + bytes, place);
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

    /** Pays for adding rows to a builder, which may hold twice what it needs. */
    void spendOnCopy(Data data, Place place) {
        spend(2 * Footprint.of(data, 0, data.rows()), place);
    }

    /**
     * Checks the size of the values that codes stand for, since the caller may decode them. The largest value gives a
     * bound that spares most chunks a look at each row.
     */
    void expand(DictionaryData coded, long largest, Place place) {
        long bound = largest * coded.rows();
        expanded += bound <= Limits.HEAP_BYTES / 2 - expanded ? bound : Footprint.of(coded, 0, coded.rows());
        if (expanded > Limits.HEAP_BYTES) {
            throw exceeded(expanded, place);
        }
    }

    /** Pays for bytes that go to a temporary file. */
    void spendOnDisk(long bytes, Place place) {
        onDisk += bytes;
        if (onDisk > Limits.RANGE_BYTES) {
            throw place.tooLarge(onDisk + " bytes", Limits.RANGE_BYTES);
        }
    }

    static LimitException exceeded(long bytes, Place place) {
        return new LimitException(place.describe() + ": decoding a group of rows needs " + bytes
                + " bytes or more, but the limit is " + Limits.HEAP_BYTES
                + ", a quarter of the heap; if the file is sound, raise -Xmx or save it in smaller record batches");
    }
}
