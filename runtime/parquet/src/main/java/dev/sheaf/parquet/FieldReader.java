package dev.sheaf.parquet;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.jspecify.annotations.Nullable;

/** Reads the chosen parts of one field in one row group, and joins their columns. */
final class FieldReader {
    /** Opens a column of the row group. */
    interface Columns {
        ColumnReader open(Node.Leaf leaf, boolean levelsOnly);
    }

    /** Some rows of a field, with the nesting of one of its columns, which the fields around it take theirs from. */
    record Piece(Data data, Nesting nesting) {}

    private final Node node;
    private final Map<Integer, FieldReader> chosen = new LinkedHashMap<>();

    /** A leaf's column. For a group with no chosen child, a column whose levels give its nulls and lengths. */
    private final @Nullable ColumnReader column;

    FieldReader(Node node, Selection selection, Columns columns) {
        this.node = node;
        for (int i = 0; i < node.children().size(); i++) {
            Selection child = selection.child(i);
            if (child != null) {
                chosen.put(i, new FieldReader(node.children().get(i), child, columns));
            }
        }
        boolean levelsOnly = !node.children().isEmpty() || node.field().getType() instanceof ArrowType.Null;
        column = chosen.isEmpty() ? columns.open(node.leaf(), levelsOnly) : null;
    }

    Piece read(int rows, Budget budget) {
        ColumnReader.Chunk own = column == null ? null : column.read(rows);
        Map<Integer, Piece> pieces = new LinkedHashMap<>();
        chosen.forEach((index, child) -> pieces.put(index, child.read(rows, budget)));
        Nesting nesting =
                own != null ? own.nesting() : pieces.values().iterator().next().nesting();
        int depth = node.levels().depth();
        int slots = nesting.slots(depth);
        ByteBuffer present = nesting.present(node.levels());
        ArrowType type = node.field().getType();
        Data data;
        if (type instanceof ArrowType.Null) {
            present = budget.allocate(slots, 1).values();
            data = FlatData.allocate(slots, 0);
        } else if (own != null && node.children().isEmpty()) {
            data = present == null ? own.values() : Gaps.open(own.values(), present, budget);
        } else if (type instanceof ArrowType.Struct) {
            pieces.values().stream().skip(1).forEach(other -> checkAgrees(other.nesting(), nesting));
            data = new StructData(
                    slots,
                    IntStream.range(0, node.children().size())
                            .mapToObj(i -> dataOf(pieces.get(i), slots))
                            .toList());
        } else {
            ListData list =
                    new ListData(slots, nesting.offsets(depth), dataOf(pieces.get(0), nesting.slots(depth + 1)));
            data = type instanceof ArrowType.FixedSizeList fixed ? fixed(list, fixed.getListSize(), present) : list;
        }
        return new Piece(present == null ? data : new NullableData(present, data), nesting);
    }

    private static Data dataOf(@Nullable Piece piece, int slots) {
        return piece == null ? Selection.skipped(slots) : piece.data();
    }

    /** Each column of a struct repeats the lists around it. */
    private void checkAgrees(Nesting one, Nesting other) {
        for (int depth = 0; depth < node.levels().depth(); depth++) {
            if (!one.offsets(depth).equals(other.offsets(depth))) {
                throw Fault.damaged("the fields of " + Text.quote(node.field().getName())
                        + " disagree on the lengths of the lists around them");
            }
        }
    }

    private static Data fixed(ListData list, int length, @Nullable ByteBuffer present) {
        for (int row = 0; row < list.rows(); row++) {
            if (list.length(row) != length && (present == null || present.get(row) != 0)) {
                throw Fault.damaged("a list has " + list.length(row) + " elements, but the file's "
                        + Footer.ARROW_SCHEMA + " fixes its size at " + length);
            }
        }
        return present == null ? new FixedListData(list.rows(), length, list.child()) : list;
    }
}
