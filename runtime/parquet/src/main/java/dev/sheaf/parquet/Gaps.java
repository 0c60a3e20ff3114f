package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import java.nio.ByteBuffer;

/** Parquet stores no value for a null, and Arrow keeps a place for it. This opens those places. */
final class Gaps {
    private Gaps() {}

    /** The values at the rows whose flag is set, with blanks between them. */
    static Data open(Data dense, ByteBuffer present, Budget budget) {
        if (dense instanceof DictionaryData coded) {
            // A blank code is 0, which an empty dictionary lacks.
            return coded.dictionary().rows() == 0
                    ? open(coded.dictionary(), present, budget)
                    : new DictionaryData(flat(coded.codes(), present, budget), coded.dictionary());
        }
        return dense instanceof ListData list ? list(list, present, budget) : flat((FlatData) dense, present, budget);
    }

    private static ListData list(ListData dense, ByteBuffer present, Budget budget) {
        int rows = present.limit();
        ByteBuffer offsets = budget.allocate(rows + 1, 4).values();
        for (int row = 0, next = 0; row < rows; row++) {
            next += present.get(row);
            Bytes.putInt(offsets, row * 4 + 4, dense.offset(next));
        }
        return new ListData(rows, offsets, dense.child());
    }

    private static FlatData flat(FlatData dense, ByteBuffer present, Budget budget) {
        int width = dense.width();
        int count = dense.rows();
        FlatData spread = budget.allocate(present.limit(), width);
        ByteBuffer in = dense.values();
        ByteBuffer out = spread.values();
        // Nulls are hard to predict, so the common widths mask and do not branch.
        if (width == 4) {
            for (int row = 0, next = 0; next < count; row++) {
                int flag = present.get(row);
                Bytes.putInt(out, row * 4, Bytes.getInt(in, next * 4) & -flag);
                next += flag;
            }
        } else if (width == 8) {
            for (int row = 0, next = 0; next < count; row++) {
                int flag = present.get(row);
                Bytes.putLong(out, row * 8, Bytes.getLong(in, next * 8) & -flag);
                next += flag;
            }
        } else {
            for (int row = 0, next = 0; next < count; row++) {
                if (present.get(row) != 0) {
                    Bytes.copy(in, next++ * width, out, row * width, width);
                }
            }
        }
        return spread;
    }
}
