package dev.sheaf.parquet;

import dev.sheaf.internal.io.Outlet;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Sink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;

/** Writes a Parquet file. A row group is held in memory, compressed, until it is full. */
final class ParquetSink implements Sink {
    private static final long MOST_HELD_BYTES = 32 << 20;
    private static final long MOST_RAW_BYTES = 128 << 20;
    private static final int MOST_ROWS = 1 << 20;

    /** A large chunk is taken in slices, so that it cannot overfill a row group. */
    private static final long SLICE_BYTES = 4 << 20;

    private final Outlet out;
    private final List<ColumnWriter> columns;
    private final FileMetaData footer;

    private int heldRows;

    ParquetSink(WritableByteChannel out, Schema schema, CompressionCodec codec) throws IOException {
        this.out = new Outlet(out);
        SchemaWriter layout = new SchemaWriter(schema);
        columns = layout.columns().stream()
                .map(column -> new ColumnWriter(column, codec))
                .toList();
        footer = new FileMetaData(2, layout.elements(), 0, new ArrayList<>())
                .setCreated_by("sheaf version 0.1.0")
                .setColumn_orders(Collections.nCopies(columns.size(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
        Map<String, String> metadata = new LinkedHashMap<>(schema.getCustomMetadata());
        metadata.put(Footer.ARROW_SCHEMA, ArrowSchemas.encode(schema));
        metadata.forEach((key, value) -> footer.addToKey_value_metadata(new KeyValue(key).setValue(value)));
        this.out.add(Bytes.allocate(4).putInt(0, Footer.MAGIC));
    }

    @Override
    public boolean replacesDictionaries() {
        return false;
    }

    @Override
    public void write(StructData chunk) throws IOException {
        long slice = Math.max(1, SLICE_BYTES * chunk.rows() / Math.max(chunk.bytes(), 1));
        try {
            for (int from = 0; from < chunk.rows(); ) {
                int rows = (int) Math.min(slice, Math.min(chunk.rows() - from, MOST_ROWS - heldRows));
                StructData rest = (StructData) chunk.slice(from, from + rows);
                for (ColumnWriter column : columns) {
                    column.write(rest);
                }
                from += rows;
                heldRows += rows;
                if (heldRows == MOST_ROWS
                        || sum(ColumnWriter::heldBytes) >= MOST_HELD_BYTES
                        || sum(ColumnWriter::rawBytes) >= MOST_RAW_BYTES) {
                    endRowGroup();
                }
            }
        } catch (Fault fault) {
            throw fault.inWriting();
        }
    }

    private long sum(ToLongFunction<ColumnWriter> size) {
        return columns.stream().mapToLong(size).sum();
    }

    private void endRowGroup() throws IOException {
        if (heldRows == 0) {
            return;
        }
        long start = out.position();
        RowGroup group = new RowGroup(new ArrayList<>(), 0, heldRows).setFile_offset(start);
        for (ColumnWriter column : columns) {
            ColumnChunk chunk = column.flush(out);
            group.addToColumns(chunk);
            group.total_byte_size += chunk.meta_data.total_uncompressed_size;
        }
        footer.addToRow_groups(group.setTotal_compressed_size(out.position() - start));
        footer.num_rows += heldRows;
        heldRows = 0;
    }

    @Override
    public long bytes() {
        return out.position() + sum(ColumnWriter::heldBytes);
    }

    @Override
    public void finish() throws IOException {
        try {
            endRowGroup();
        } catch (Fault fault) {
            throw fault.inWriting();
        }
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer, encoded);
        out.add(ByteBuffer.wrap(encoded.toByteArray()));
        out.add(Bytes.allocate(8).putInt(0, encoded.size()).putInt(4, Footer.MAGIC));
        out.finish();
    }

    /** The last page could itself end like a Parquet file, if a value holds one. */
    @Override
    public void cutOff() throws IOException {
        out.add(Bytes.allocate(8));
        out.flush();
    }
}
