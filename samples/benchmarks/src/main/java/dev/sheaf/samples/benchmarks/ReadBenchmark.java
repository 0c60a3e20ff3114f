package dev.sheaf.samples.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A file in the page cache, from opening it to its last row. */
@State(Scope.Benchmark)
public class ReadBenchmark {
    private final BufferAllocator allocator = new RootAllocator();

    @Benchmark
    public void sheaf(Fixture fixture, Blackhole sink) {
        try (var data = fixture.workload().codec().open(fixture.file(".arrow"))) {
            for (Object row : data) {
                sink.consume(row);
            }
        }
    }

    @Benchmark
    public void arrow(Fixture fixture, Blackhole sink) throws IOException {
        ArrowPeer.read(fixture.file(".peer.arrow"), fixture.workload().documented(), allocator, sink::consume);
    }

    @Benchmark
    public void tuned(Fixture fixture, Blackhole sink) throws IOException {
        ArrowPeer.read(fixture.file(".peer.arrow"), fixture.workload().tuned(), allocator, sink::consume);
    }

    /** The file's bytes from a new mapping into new arrays, which is the least that records need. */
    @Benchmark
    public void copy(Fixture fixture, Blackhole sink) throws IOException {
        try (FileChannel file = FileChannel.open(fixture.file(".arrow"))) {
            ByteBuffer mapped = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            while (mapped.hasRemaining()) {
                byte[] bytes = new byte[Math.min(4096, mapped.remaining())];
                mapped.get(bytes);
                sink.consume(bytes);
            }
        }
    }

    @Benchmark
    public void sheafParquet(Fixture fixture, Blackhole sink) {
        batches(fixture, ".parquet", sink);
    }

    @Benchmark
    public void sheafLz4(Fixture fixture, Blackhole sink) {
        batches(fixture, ".lz4.feather", sink);
    }

    @Benchmark
    public void sheafZstd(Fixture fixture, Blackhole sink) {
        batches(fixture, ".zstd.feather", sink);
    }

    private static void batches(Fixture fixture, String suffix, Blackhole sink) {
        try (var data = fixture.workload().codec().open(fixture.file(suffix))) {
            data.batches(1024).forEach(sink::consume);
        }
    }

    /** parquet-java's column readers, its fastest stock way. The values are read and not kept. */
    @Benchmark
    public void parquetJava(Fixture fixture, Blackhole sink) throws IOException {
        try (var reader = ParquetFileReader.open(
                new LocalInputFile(fixture.file(".parquet")),
                ParquetReadOptions.builder().build())) {
            MessageType schema = reader.getFileMetaData().getSchema();
            for (PageReadStore group = reader.readNextRowGroup(); group != null; group = reader.readNextRowGroup()) {
                var store = new ColumnReadStoreImpl(
                        group,
                        new GroupRecordConverter(schema).getRootConverter(),
                        schema,
                        reader.getFileMetaData().getCreatedBy());
                for (ColumnDescriptor column : schema.getColumns()) {
                    readColumn(
                            store.getColumnReader(column),
                            group.getPageReader(column).getTotalValueCount(),
                            sink);
                }
            }
        }
    }

    private static void readColumn(ColumnReader column, long values, Blackhole sink) {
        PrimitiveTypeName type = column.getDescriptor().getPrimitiveType().getPrimitiveTypeName();
        int present = column.getDescriptor().getMaxDefinitionLevel();
        for (long i = 0; i < values; i++) {
            sink.consume(column.getCurrentRepetitionLevel());
            if (column.getCurrentDefinitionLevel() == present) {
                switch (type) {
                    case FLOAT -> sink.consume(column.getFloat());
                    case INT32 -> sink.consume(column.getInteger());
                    case INT64 -> sink.consume(column.getLong());
                    default -> sink.consume(column.getBinary());
                }
            }
            column.consume();
        }
    }
}
