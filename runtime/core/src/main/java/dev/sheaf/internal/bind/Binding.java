package dev.sheaf.internal.bind;

import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.type.StructType;
import java.util.Arrays;
import org.apache.arrow.vector.types.pojo.Schema;

/** How one file's chunks become columns of a wanted type. Immutable, and safe in any thread. */
public final class Binding {
    private final StructBinder root;
    private final Selection selection;
    private final String file;
    private final int mostRows;

    private Binding(StructBinder root, String file, int mostRows) {
        this.mostRows = mostRows;
        this.root = root;
        this.selection = root.selection();
        this.file = file;
    }

    /**
     * Matches a type with a file's schema.
     *
     * @param roundFloats whether a number may be rounded to the nearest value of a floating-point type
     * @throws SchemaException with every mismatch that the schema shows
     */
    public static Binding plan(StructType wanted, Schema stored, String file, boolean roundFloats) {
        Planner planner = new Planner(roundFloats);
        StructBinder root = planner.struct(wanted, Stored.root(stored, file), "");
        if (!planner.problems().isEmpty()) {
            throw new SchemaException(Text.printable(file) + " does not fit " + Text.printable(wanted.name()) + ":\n- "
                    + String.join("\n- ", planner.problems()));
        }
        return new Binding(root, file, Room.rowsAtOnce(Room.ofBlank(wanted.empty())));
    }

    /** The fields that {@link #bind} reads. */
    public Selection selection() {
        return selection;
    }

    /** The most rows to bind at once. A null tensor takes no room in a file, but its full size in a column. */
    public int mostRows() {
        return mostRows;
    }

    /** The part in chunks of at most {@link #mostRows()}. */
    public Part cut(Part part) {
        return Arrays.stream(part.chunkRows()).allMatch(rows -> rows <= mostRows) ? part : new CutPart(part, mostRows);
    }

    /** A chunk in the wanted type's layout. It shares the stored buffers where it can. */
    public StructData bind(StructData stored, long firstRowInFile) {
        try {
            return root.bind(stored, null);
        } catch (Fault fault) {
            throw fault.error().at(file, firstRowInFile + fault.row());
        } catch (LimitException e) {
            throw new LimitException(Text.printable(file) + ", from row " + firstRowInFile + ": " + e.getMessage());
        }
    }
}
