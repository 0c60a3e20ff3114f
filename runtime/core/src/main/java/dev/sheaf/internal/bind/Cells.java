package dev.sheaf.internal.bind;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.NullableData;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A stored node with its nulls taken out, also those that lie in its dictionary.
 *
 * @param present the rows that count and are not null
 */
record Cells(Data values, @Nullable ByteBuffer present) {
    /** With {@code keepDictionary}, the values may be a {@code DictionaryData} whose dictionary holds nulls. */
    static Cells of(Data stored, @Nullable ByteBuffer live, boolean keepDictionary) {
        int rows = stored.rows();
        if (stored instanceof NullableData nullable) {
            return of(nullable.values(), Masks.and(live, nullable.flags(), rows), keepDictionary);
        }
        if (!(stored instanceof DictionaryData coded)) {
            return new Cells(stored, live);
        }
        ByteBuffer codes = coded.codes().values();
        if (!keepDictionary) {
            int[] picked = new int[rows];
            codes.asIntBuffer().get(0, picked);
            for (int row = Masks.nextUnset(live, 0, rows); row < rows; row = Masks.nextUnset(live, row + 1, rows)) {
                picked[row] = -1;
            }
            Room.checkDecoded(coded.dictionary(), picked);
            return of(coded.dictionary().take(picked), live, false);
        }
        if (coded.dictionary() instanceof NullableData entries && entries.flags() != null) {
            return new Cells(
                    coded,
                    Masks.of(rows, row -> Masks.has(live, row) && entries.isPresent(Bytes.getInt(codes, row * 4))));
        }
        return new Cells(coded, live);
    }

    /** The first row of the mask that is null, or -1. */
    int firstNull(@Nullable ByteBuffer live) {
        int row = Masks.nextNull(live, present, 0, values.rows());
        return row < values.rows() ? row : -1;
    }
}
