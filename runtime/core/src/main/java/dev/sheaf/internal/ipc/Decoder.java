package dev.sheaf.internal.ipc;

import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.internal.ipc.Layout.Kind;
import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns runs of stored rows into checked nodes, which share the file's bytes wherever the layouts agree.
 *
 * @param uniform whether every node is nullable, nulls or not, so that all runs of a field can be joined
 */
record Decoder(Budget budget, LongFunction<Dictionary> dictionaries, boolean uniform) {
    private static final int OFFSETS_AT_ONCE = 512;

    StructData struct(List<StoredArray> fields, long from, int rows, Selection selection) {
        List<Data> children = new ArrayList<>(fields.size());
        for (int i = 0; i < fields.size(); i++) {
            children.add(child(fields.get(i), from, rows, selection.child(i)));
        }
        return new StructData(rows, children);
    }

    /** Rows of a field that may be left out. */
    Data child(StoredArray array, long from, long rows, @Nullable Selection selection) {
        if (from < 0 || from > array.length() - rows) {
            throw array.place()
                    .damaged("it has " + array.length() + " values, but " + rows + " are needed from " + from);
        }
        if (rows > Bytes.MAX) {
            throw array.place().tooLarge(rows + " values", Bytes.MAX);
        }
        return selection == null ? Selection.skipped((int) rows) : read(array, from, (int) rows, selection);
    }

    private Data read(StoredArray array, long from, int rows, Selection selection) {
        Layout layout = array.layout();
        budget.spend(Budget.emptyBytes(layout) * rows, array.place());
        if (selection.children() != null && selection.children().isEmpty()) {
            // No buffer below will vouch for the number of rows.
            budget.spend(rows, array.place());
        }
        ByteBuffer flags = presence(array, from, rows);
        Data values = switch (layout.kind()) {
            case NULL -> FlatData.allocate(rows, 0);
            case BOOL -> new FlatData(rows, 1, unpack(array.buffer(1), from, rows));
            case FLAT -> flat(array.buffer(1), from, rows, layout.width());
            case BINARY, LIST -> list(array, from, rows, selection);
            case VIEW -> Views.binary(array, from, rows, flags, budget);
            case LIST_VIEW -> Views.list(array, from, rows, flags, selection.child(0), this);
            case FIXED_LIST -> fixedList(array, from, rows, selection);
            case STRUCT -> struct(array.children(), from, rows, selection);
            case DICTIONARY -> coded(array, from, rows, flags, selection);
            case SPARSE_UNION, DENSE_UNION, RUN_END -> throw unsupported(layout);
        };
        return flags != null || uniform ? new NullableData(flags, values) : values;
    }

    private static UnsupportedException unsupported(Layout layout) {
        return new UnsupportedException(layout.place().describe() + ": the type "
                + (layout.kind() == Kind.RUN_END ? "run-end encoded" : "union")
                + " is not supported; leave the column out, or cast it with pyarrow");
    }

    private @Nullable ByteBuffer presence(StoredArray array, long from, int rows) {
        return switch (array.layout().kind()) {
            case NULL -> Bytes.allocate(rows);
            case SPARSE_UNION, DENSE_UNION, RUN_END -> null;
            // A negative count means that the writer did not count.
            default ->
                array.nulls() == 0 || (array.nulls() < 0 && array.buffer(0).size == 0)
                        ? null
                        : unpack(array.buffer(0), from, rows);
        };
    }

    private ByteBuffer unpack(Region bitmap, long from, int rows) {
        int skipped = (int) (from & 7);
        ByteBuffer bits = bitmap.read(from >>> 3, rows == 0 ? 0 : (skipped + 7L + rows) >>> 3, 1, budget);
        budget.spend(rows, bitmap.place);
        return Bits.unpack(bits, rows == 0 ? 0 : skipped, rows);
    }

    private FlatData flat(Region values, long from, long rows, int width) {
        ByteBuffer bytes = values.read(from, rows, width, budget);
        return new FlatData((int) rows, width, bytes);
    }

    private FixedListData fixedList(StoredArray array, long from, int rows, Selection selection) {
        long length = array.layout().width();
        if (length > 0 && from + rows > array.child().length() / length) {
            throw array.place().damaged(array.child().length() + " values are too few for its lists of " + length);
        }
        return new FixedListData(
                rows, (int) length, child(array.child(), from * length, rows * length, selection.child(0)));
    }

    private ListData list(StoredArray array, long from, int rows, Selection selection) {
        int width = array.layout().width();
        // An empty array need not have its one offset.
        ByteBuffer stored = rows == 0 ? Bytes.allocate(width) : array.buffer(1).read(from, rows + 1L, width, budget);
        long first = array.entry(stored, 0);
        long last = array.entry(stored, rows);
        if (width != 4 || !neverFall(stored, rows)) {
            checkOffsets(array, stored, from, rows);
        }
        boolean binary = array.layout().kind() == Kind.BINARY;
        long available = binary ? array.buffer(2).size : array.child().length();
        if (first < 0 || last > available) {
            throw array.place()
                    .damaged("its offsets run from " + first + " to " + last + ", but it has " + available + " values");
        }
        Data values = binary
                ? flat(array.buffer(2), first, last - first, 1)
                : child(array.child(), first, last - first, selection.child(0));
        if (width == 4 && first == 0) {
            return new ListData(rows, stored, values);
        }
        ByteBuffer offsets = budget.allocate(4L * rows + 4, array.place());
        for (int row = 0; row <= rows; row++) {
            Bytes.putInt(offsets, 4 * row, (int) (array.entry(stored, row) - first));
        }
        return new ListData(rows, offsets, values);
    }

    /** Whether 32-bit offsets are in order from 0 on. In an array, and with no branch, the JIT tests many at once. */
    private static boolean neverFall(ByteBuffer stored, int rows) {
        IntBuffer offsets = stored.asIntBuffer();
        int[] block = new int[Math.min(rows, OFFSETS_AT_ONCE) + 1];
        int signs = offsets.get(0);
        for (int done = 0, count; done < rows; done += count) {
            count = Math.min(rows - done, OFFSETS_AT_ONCE);
            offsets.get(done, block, 0, count + 1);
            for (int i = 0; i < count; i++) {
                signs |= block[i + 1] | (block[i + 1] - block[i]);
            }
        }
        return signs >= 0;
    }

    private static void checkOffsets(StoredArray array, ByteBuffer stored, long from, int rows) {
        long last = array.entry(stored, 0);
        for (int row = 0; row < rows; row++) {
            long end = array.entry(stored, row + 1);
            if (end < last) {
                throw array.place()
                        .damaged("its offsets go back from " + last + " to " + end + " at entry " + (from + row)
                                + " of a batch");
            }
            last = end;
        }
    }

    private DictionaryData coded(
            StoredArray array, long from, int rows, @Nullable ByteBuffer flags, Selection selection) {
        Layout layout = array.layout();
        Dictionary.Values dictionary = dictionaries
                .apply(layout.dictionaryId())
                .values(layout.children().get(0), selection, this);
        ByteBuffer codes = codes(array, from, rows, flags, dictionary.data().rows());
        DictionaryData coded = new DictionaryData(new FlatData(rows, 4, codes), dictionary.data());
        budget.expand(coded, dictionary.largest(), array.place());
        return coded;
    }

    private ByteBuffer codes(StoredArray array, long from, int rows, @Nullable ByteBuffer flags, int size) {
        Layout layout = array.layout();
        ByteBuffer stored = array.buffer(1).read(from, rows, layout.width(), budget);
        if (layout.width() == 4 && allBelow(stored, rows, size)) {
            return stored;
        }
        boolean signed = layout.field().getDictionary().getIndexType().getIsSigned();
        long mask = signed ? -1 : -1L >>> (64 - 8 * layout.width());
        ByteBuffer codes = budget.allocate(4L * rows, array.place());
        for (int row = 0; row < rows; row++) {
            long code = mask
                    & switch (layout.width()) {
                        case 1 -> stored.get(row);
                        case 2 -> Bytes.getShort(stored, 2 * row);
                        default -> array.entry(stored, row);
                    };
            if (code < 0 || code >= size) {
                if (flags == null || flags.get(row) != 0) {
                    throw array.place()
                            .damaged("entry " + (from + row) + " of a batch has the code " + code
                                    + ", but its dictionary has " + size + " values");
                }
                code = -1;
            }
            Bytes.putInt(codes, 4 * row, (int) code);
        }
        return codes;
    }

    private static boolean allBelow(ByteBuffer codes, int rows, int size) {
        int signs = 0;
        for (int row = 0; row < rows; row++) {
            int code = Bytes.getInt(codes, 4 * row);
            signs |= code | (size - 1 - code);
        }
        return signs >= 0;
    }
}
