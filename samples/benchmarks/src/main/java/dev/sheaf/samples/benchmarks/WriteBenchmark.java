package dev.sheaf.samples.benchmarks;

import dev.sheaf.WriteOptions;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.WriteChannel;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.fory.format.encoder.Encoders;
import org.apache.fory.format.encoder.RowEncoder;
import org.apache.fory.format.vectorized.ArrowUtils;
import org.apache.fory.format.vectorized.ArrowWriter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Records in memory to a channel of a new file. No side forces it to disk. */
@State(Scope.Benchmark)
@SuppressWarnings({"NullAway.Init", "unchecked"}) // JMH sets the fields up; the rows are the workload's.
public class WriteBenchmark {
    private final BufferAllocator allocator = new RootAllocator();
    private final ByteBuffer block = ByteBuffer.allocateDirect(1 << 20);
    private Workload<Object> workload;
    private List<Object> rows;
    private List<Record> boxedRows;
    private RowEncoder<Object> foryEncoder;
    private byte[] bytes;
    private Path file;
    private FileChannel channel;

    @Setup
    public void makeRows(Fixture fixture, BenchmarkParams trial) throws IOException {
        workload = (Workload<Object>) fixture.workload();
        rows = workload.rows(fixture.size);
        file = fixture.file(".written");
        if (trial.getBenchmark().endsWith("carpet")) {
            boxedRows =
                    rows.stream().map(row -> CarpetPeer.boxed((Rows.Basic) row)).toList();
        } else if (trial.getBenchmark().endsWith("fory")) {
            foryEncoder = Encoders.bean((Class<Object>) rows.get(0).getClass());
        } else if (trial.getBenchmark().endsWith("copy")) {
            bytes = Files.readAllBytes(fixture.file(".arrow"));
        }
    }

    @Setup(Level.Invocation)
    public void open() throws IOException {
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    @TearDown(Level.Invocation)
    public void delete() throws IOException {
        channel.close();
        Files.delete(file);
    }

    @Benchmark
    public void sheaf() {
        write(WriteOptions.defaults());
    }

    @Benchmark
    public void sheafParquet() {
        write(WriteOptions.defaults().format("parquet"));
    }

    private void write(WriteOptions options) {
        try (var writer = workload.codec().writer(channel, options)) {
            for (Object row : rows) {
                writer.write(row);
            }
            writer.commit();
        }
    }

    @Benchmark
    public void arrow() throws IOException {
        ArrowPeer.write(workload.codec().schema(), rows, workload.documented(), allocator, channel);
    }

    @Benchmark
    public void tuned() throws IOException {
        ArrowPeer.write(workload.codec().schema(), rows, workload.tuned(), allocator, channel);
    }

    @Benchmark
    public void fory() throws IOException {
        try (VectorSchemaRoot root = ArrowUtils.createVectorSchemaRoot(foryEncoder.schema())) {
            ArrowWriter writer = new ArrowWriter(root);
            WriteChannel out = new WriteChannel(channel);
            MessageSerializer.serialize(out, root.getSchema());
            for (int first = 0; first < rows.size(); first += ArrowPeer.BATCH) {
                for (Object row : rows.subList(first, Math.min(rows.size(), first + ArrowPeer.BATCH))) {
                    writer.write(foryEncoder.toRow(row));
                }
                try (ArrowRecordBatch batch = writer.finishAsRecordBatch()) {
                    MessageSerializer.serialize(out, batch);
                }
                writer.reset();
            }
        }
    }

    @Benchmark
    public void carpet() throws IOException {
        CarpetPeer.write(
                boxedRows.get(0).getClass(),
                boxedRows,
                new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 20));
    }

    /** The finished file's bytes, from the heap to the channel on one thread. */
    @Benchmark
    public void copy() throws IOException {
        for (int at = 0; at < bytes.length; at += block.capacity()) {
            block.clear()
                    .put(bytes, at, Math.min(block.capacity(), bytes.length - at))
                    .flip();
            while (block.hasRemaining()) {
                channel.write(block);
            }
        }
    }
}
