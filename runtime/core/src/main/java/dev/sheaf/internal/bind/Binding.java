package dev.sheaf.internal.bind;

import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import dev.sheaf.type.StructType;
import org.apache.arrow.vector.types.pojo.Schema;

/** How one file's chunks become columns of a wanted type. Immutable, and safe in any thread. */
public final class Binding {
    private final StructBinder root;
    private final String file;

    private Binding(StructBinder root, String file) {
        this.root = root;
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
        StructBinder root = planner.struct(wanted, Stored.root(stored), "");
        if (!planner.problems().isEmpty()) {
            throw new SchemaException(Text.printable(file) + " does not fit " + Text.printable(wanted.name()) + ":\n- "
                    + String.join("\n- ", planner.problems()));
        }
        return new Binding(root, file);
    }

    /** The fields that {@link #bind} reads. */
    public Selection selection() {
        return root.selection();
    }

    /** A chunk in the wanted type's layout. It shares the stored buffers where it can. */
    public StructData bind(StructData stored, long firstRowInFile) {
        try {
            return root.bind(stored, null);
        } catch (Fault fault) {
            throw fault.error().at(file, firstRowInFile + fault.row());
        }
    }
}
