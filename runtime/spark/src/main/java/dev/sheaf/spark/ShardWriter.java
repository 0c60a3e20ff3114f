package dev.sheaf.spark;

import dev.sheaf.internal.bind.Binding;
import dev.sheaf.internal.bind.Leaves;
import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.store.Check;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Sink;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.StructType;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.write.DataWriter;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.WriterCommitMessage;
import org.jspecify.annotations.Nullable;

/** Writes the rows of one attempt at one task, as shards in the save's hidden folder. */
final class ShardWriter implements DataWriter<InternalRow> {
    private static final String FORMAT = "arrow";

    private final Factory plan;
    private final int partition;
    private final long attempt;
    private final Gatherer gatherer;
    /** The type with open categories: binding to a closed one would take "Cat" for "cat". */
    private final StructType type;
    // A column has no place for a tensor's null elements, so they are read as 0, then as 1, and found by the change.
    private final Binding asZeros;
    private final Binding asOnes;
    private final boolean hasTensors;
    private final List<String> files = new ArrayList<>();
    private @Nullable Staging staging;
    private @Nullable Output output;
    private long rows;

    /** The type is the one that the files are to have. */
    record Factory(org.apache.spark.sql.types.StructType schema, StructType type, URI staging, Settings settings)
            implements DataWriterFactory {
        @Override
        public DataWriter<InternalRow> createWriter(int partition, long attempt) {
            return new ShardWriter(this, partition, attempt);
        }
    }

    record Written(List<String> files, long rows) implements WriterCommitMessage {}

    private record Output(FSDataOutputStream stream, Storing storing, Mending mending, Sink sink) {}

    private ShardWriter(Factory plan, int partition, long attempt) {
        this.plan = plan;
        this.partition = partition;
        this.attempt = attempt;
        gatherer = new Gatherer(plan.schema());
        type = Leaves.map(
                plan.type(),
                (path, leaf) ->
                        leaf instanceof CategoryType category ? new CategoryType(List.of(), category.ordered()) : leaf);
        Schema gathered = Gatherer.schemaOf(plan.schema());
        boolean round = plan.settings().roundFloats();
        asZeros = Binding.plan(Mending.filling(type, 0), gathered, Intake.source(), round);
        asOnes = Binding.plan(Mending.filling(type, 1), gathered, Intake.source(), round);
        hasTensors = !Mending.filling(type, 0).equals(type);
    }

    @Override
    public void write(InternalRow row) throws IOException {
        gatherer.add(row);
        if (gatherer.isFull(asZeros)) {
            flush();
        }
    }

    private void flush() throws IOException {
        Output out = output == null ? start() : output;
        StructData chunk = gatherer.view();
        StructData columns = asZeros.bind(chunk, rows);
        Check check = out.storing().check();
        if (check != null) {
            check.testAll(columns, Intake.source(), rows);
        }
        StructData stored = out.storing().lower(columns, false);
        StructData twin = hasTensors && gatherer.hasNullElements()
                ? out.storing().lower(asOnes.bind(chunk, rows), false)
                : stored;
        out.sink().write(out.mending().mend(stored, twin));
        rows += chunk.rows();
        gatherer.clear();
        if (out.sink().bytes() >= plan.settings().shardBytes()) {
            finish();
        }
    }

    private Output start() throws IOException {
        String name = partition + "-" + attempt + "-" + files.size() + "." + FORMAT;
        Location folder = staging().workFolder();
        Storing storing = Storing.of(type, plan.settings().layout(), false);
        FSDataOutputStream stream = folder.files().create(folder.child(name), false);
        files.add(name);
        try {
            Sink sink = Formats.forExtension(FORMAT)
                    .create(
                            FORMAT,
                            Channels.newChannel(stream),
                            storing.schema(),
                            plan.settings().compression());
            output = new Output(stream, storing, new Mending(plan.type()), sink);
            return output;
        } catch (IOException | RuntimeException e) {
            stream.close();
            throw e;
        }
    }

    private Staging staging() throws IOException {
        if (staging == null) {
            staging = new Staging(plan.staging(), plan.settings().hadoop(), partition, attempt);
        }
        return staging;
    }

    private void finish() throws IOException {
        if (output != null) {
            output.sink().finish();
            Location.force(output.stream());
            close();
        }
    }

    @Override
    public WriterCommitMessage commit() throws IOException {
        if (gatherer.rows() > 0) {
            flush();
        } else if (files.isEmpty() && partition == 0) {
            start();
        }
        finish();
        staging().commitTask();
        return new Written(files, rows);
    }

    /** An attempt that lost to another may outlive its job, and then nobody else would delete its files. */
    @Override
    public void abort() throws IOException {
        try {
            close();
        } finally {
            staging().abortTask();
        }
    }

    @Override
    public void close() throws IOException {
        Output open = output;
        output = null;
        if (open != null) {
            open.stream().close();
        }
    }
}
