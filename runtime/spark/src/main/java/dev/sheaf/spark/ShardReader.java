package dev.sheaf.spark;

import dev.sheaf.internal.folder.Shard;
import dev.sheaf.spi.Part;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;

/** Reads one task's pieces, with one file open at a time. */
final class ShardReader implements PartitionReader<ColumnarBatch> {
    private final Factory plan;
    private final Iterator<ColumnarBatch> batches;
    private Closeable file = () -> {};
    private long row;
    private @Nullable ColumnarBatch current;

    record Factory(StructType schema, Settings settings) implements PartitionReaderFactory {
        @Override
        public boolean supportColumnarReads(InputPartition task) {
            return true;
        }

        @Override
        public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition task) {
            return new ShardReader(this, (SheafScan.Task) task);
        }

        @Override
        public PartitionReader<InternalRow> createReader(InputPartition task) {
            throw new UnsupportedOperationException("every read is columnar");
        }
    }

    private ShardReader(Factory plan, SheafScan.Task task) {
        this.plan = plan;
        this.batches = Lazy.flatMap(task.pieces().iterator(), this::read);
    }

    private Iterator<ColumnarBatch> read(SheafScan.Piece piece) {
        Shard shard = open(piece.file());
        Settings settings = plan.settings();
        Presenter presenter = new Presenter(
                plan.schema(), shard.source().schema(), shard.name(), settings.roundFloats(), settings.nanoseconds());
        List<Part> parts = shard.source().parts();
        int from = (int) ((long) parts.size() * piece.index() / piece.count());
        int to = (int) (parts.size() * (piece.index() + 1L) / piece.count());
        row = parts.subList(0, from).stream()
                .flatMapToInt(part -> Arrays.stream(part.chunkRows()))
                .asLongStream()
                .sum();
        return Lazy.map(
                Lazy.flatMap(parts.subList(from, to).iterator(), part -> part.read(presenter.selection())), chunk -> {
                    row += chunk.rows();
                    return presenter.show(chunk, row - chunk.rows());
                });
    }

    private Shard open(ShardFile next) {
        try {
            close();
            ShardFile.Open open = next.open(plan.settings().hadoop());
            file = open;
            return open.shard();
        } catch (IOException e) {
            throw Location.failure(next.uri(), "read", e);
        }
    }

    @Override
    public boolean next() {
        current = batches.hasNext() ? batches.next() : null;
        return current != null;
    }

    @Override
    public ColumnarBatch get() {
        return Objects.requireNonNull(current);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
