package dev.sheaf.spark;

import dev.sheaf.internal.bind.Binding;
import dev.sheaf.internal.bind.Leaves;
import dev.sheaf.internal.store.Check;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Layout;
import dev.sheaf.spi.Selection;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.Member;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;

/** Shows the stored chunks of one source as Spark's columnar batches. Immutable, and safe in any thread. */
final class Presenter {
    private final org.apache.spark.sql.types.StructType schema;
    private final StructType shown;
    private final String source;
    private final boolean truncate;
    private final Binding binding;
    /** Reads the tensors whose later axes vary, since an empty array cannot say how long those are. */
    private final Binding varying;

    private final @Nullable Check shapes;

    Presenter(
            org.apache.spark.sql.types.StructType schema,
            Schema stored,
            String source,
            boolean roundFloats,
            Nanoseconds nanoseconds) {
        this.schema = schema;
        this.source = source;
        shown = SheafTypes.SHOWN.of(schema);
        truncate = nanoseconds == Nanoseconds.TRUNCATE;
        binding = Binding.plan(shown, stored, source, roundFloats);
        StructType tensors = Mending.filling(varyingTensors(SheafTypes.DECLARED.of(schema)), 0);
        varying = Binding.plan(tensors, stored, source, roundFloats);
        shapes = Storing.of(tensors, Layout.NESTED, false).check();
    }

    private static StructType varyingTensors(StructType type) {
        List<Member> members = type.members().stream()
                .filter(member -> Leaves.find(new StructType("", List.of(member)), TensorType.class).stream()
                        .anyMatch(leaf -> leaf.getValue().layout() == TensorType.Layout.VARYING))
                .toList();
        // A category beside such a tensor may have labels that the schema does not list.
        return Leaves.map(
                new StructType(type.name(), members),
                (path, leaf) -> leaf instanceof CategoryType ? PlainType.TEXT : leaf);
    }

    Selection selection() {
        return binding.selection();
    }

    ColumnarBatch show(StructData chunk, long firstRow) {
        if (shapes != null) {
            shapes.testAll(varying.bind(chunk, firstRow), source, firstRow);
        }
        SheafVector.Place place = new SheafVector.Place(source, "", row -> firstRow + row);
        return new ColumnarBatch(
                SheafVector.fields(schema, shown, binding.bind(chunk, firstRow), place, truncate), chunk.rows());
    }
}
