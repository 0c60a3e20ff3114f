package dev.sheaf.spark;

import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.bind.Binding;
import dev.sheaf.internal.bind.Leaves;
import dev.sheaf.spi.Selection;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.spark.sql.connector.write.BatchWrite;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.PhysicalWriteInfo;
import org.apache.spark.sql.connector.write.WriterCommitMessage;

/**
 * A save, on the driver. Each attempt at a task writes files of its own in a hidden folder; Spark lets one attempt of
 * each task commit, and only the files of those are moved into place.
 */
final class SheafWrite implements BatchWrite {
    private final Destination destination;
    private final ShardWriter.Factory writers;

    SheafWrite(org.apache.spark.sql.types.StructType schema, Destination destination, Settings settings) {
        this.destination = destination;
        List<String> names = List.of(schema.fieldNames());
        if (Set.copyOf(names).size() < names.size()) {
            throw new SchemaException("a name repeats among the columns " + Text.list(names) + "; rename or drop one");
        }
        List<ShardFile> kept = destination.keptFiles();
        StructType own = SheafTypes.DECLARED.of(schema);
        StructType type =
                kept.isEmpty() ? own : appended(SheafTypes.DECLARED.of(Sampling.schemaOf(kept, settings)), own);
        Schema gathered = Gatherer.schemaOf(schema);
        Binding binding = Binding.plan(
                new StructType(destination.toString(), type.members()),
                gathered,
                Intake.source(),
                settings.roundFloats());
        requireAll(gathered.getFields(), binding.selection(), "");
        writers = new ShardWriter.Factory(schema, type, destination.staging().toUri(), settings);
    }

    /** Appended rows take the folder's types, and keep their own labels where it has none yet. */
    private static StructType appended(StructType folder, StructType own) {
        Map<Leaves.Route, Type> categories = new HashMap<>();
        Leaves.find(own, CategoryType.class).forEach(leaf -> categories.put(leaf.getKey(), leaf.getValue()));
        return Leaves.map(
                folder, (path, leaf) -> leaf.equals(CategoryType.OPEN) ? categories.getOrDefault(path, leaf) : leaf);
    }

    private void requireAll(List<Field> fields, Selection selection, String prefix) {
        for (int i = 0; i < fields.size(); i++) {
            String path = prefix + fields.get(i).getName();
            Selection below = selection.child(i);
            if (below == null) {
                throw new SchemaException(Text.printable(destination.toString()) + " has no column " + Text.quote(path)
                        + " to append to; drop it, or save to another folder");
            }
            requireAll(fields.get(i).getChildren(), below, path + ".");
        }
    }

    @Override
    public DataWriterFactory createBatchWriterFactory(PhysicalWriteInfo info) {
        try {
            staging().setUpJob();
        } catch (IOException e) {
            throw Location.failure(destination, "write", e);
        }
        return writers;
    }

    private Staging staging() throws IOException {
        return new Staging(writers.staging(), writers.settings().hadoop());
    }

    @Override
    public void commit(WriterCommitMessage[] messages) {
        try {
            staging().commitJob();
        } catch (IOException e) {
            throw Location.failure(destination, "write", e);
        }
        List<ShardWriter.Written> all =
                Arrays.stream(messages).map(ShardWriter.Written.class::cast).toList();
        // A file with no rows serves only to give an empty dataset its schema.
        boolean empty = all.stream().allMatch(written -> written.rows() == 0);
        destination.publish(all.stream()
                .filter(written -> empty || written.rows() > 0)
                .flatMap(written -> written.files().stream())
                .toList());
    }

    @Override
    public void abort(WriterCommitMessage[] messages) {
        destination.discard();
    }
}
