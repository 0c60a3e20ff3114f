package dev.sheaf.internal.bind;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes the rows outside a mask blank. Most writers leave them so, and then nothing is copied. */
final class Blanks {
    private Blanks() {}

    /** Blank rows of a type. */
    static Data of(Type type, int rows) {
        Data layout = type.empty();
        Room.check(rows * Room.ofBlank(layout), "nulls");
        DataBuilder out = layout.builder(false);
        out.addBlank(rows);
        return out.view(Lease.FOREVER);
    }

    /** The rows with zeros outside the mask. */
    static FlatData flat(Data values, @Nullable ByteBuffer live) {
        FlatData flat = (FlatData) values;
        int rows = flat.rows();
        int width = flat.width();
        int row = Masks.nextUnset(live, 0, rows);
        while (row < rows && isZero(flat.values(), row * width, width)) {
            row = Masks.nextUnset(live, row + 1, rows);
        }
        if (row == rows) {
            return flat;
        }
        FlatData cleared = copy(flat);
        for (; row < rows; row = Masks.nextUnset(live, row + 1, rows)) {
            Bytes.fill(cleared.values(), row * width, width, (byte) 0);
        }
        return cleared;
    }

    /** A copy that the caller may write to. */
    static FlatData copy(FlatData flat) {
        FlatData copy = FlatData.allocate(flat.rows(), flat.width());
        copy.values().put(0, flat.values(), 0, flat.values().limit());
        return copy;
    }

    /** The lists, empty outside the mask, over a child that holds their elements and no others. */
    static ListData lists(Data values, @Nullable ByteBuffer live) {
        ListData lists = values instanceof FixedListData fixed ? fixed.asList() : (ListData) values;
        int rows = lists.rows();
        for (int row = Masks.nextUnset(live, 0, rows); row < rows; row = Masks.nextUnset(live, row + 1, rows)) {
            if (lists.length(row) != 0) {
                int[] picked = new int[rows];
                Arrays.setAll(picked, i -> Masks.has(live, i) ? i : -1);
                return (ListData) lists.take(picked);
            }
        }
        return lists.rebased();
    }

    /** As {@link #lists}, for text and binary of any stored form. */
    static ListData bytes(Data values, @Nullable ByteBuffer live) {
        if (values instanceof FlatData fixed) {
            return lists(
                    new FixedListData(
                            fixed.rows(),
                            fixed.width(),
                            fixed.reshape(fixed.values().limit(), 1)),
                    live);
        }
        return lists(values, live);
    }

    private static boolean isZero(ByteBuffer buffer, int at, int size) {
        if (size == 4) {
            return Bytes.getInt(buffer, at) == 0;
        }
        long seen = 0;
        int done = 0;
        for (; done <= size - 8; done += 8) {
            seen |= Bytes.getLong(buffer, at + done);
        }
        for (; done < size; done++) {
            seen |= buffer.get(at + done);
        }
        return seen == 0;
    }
}
