package dev.sheaf.tests.parquet;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/** Builds Parquet files byte by byte, in shapes that no writer at hand makes. Each has one row group. */
final class Forge {
    final FileMetaData footer = new FileMetaData(1, new ArrayList<>(), 0, new ArrayList<>());
    private final RowGroup group = new RowGroup(new ArrayList<>(), 0, 0);
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** A page with its header. */
    record Page(PageHeader header, byte[] body) {
        Page claiming(int uncompressedSize) {
            header.setUncompressed_page_size(uncompressedSize);
            return this;
        }
    }

    /** The schema is listed depth first, after a root of so many fields. */
    Forge(long rows, int fields, SchemaElement... schema) {
        out.writeBytes(bytes('P', 'A', 'R', '1'));
        footer.addToSchema(new SchemaElement("root").setNum_children(fields));
        footer.schema.addAll(List.of(schema));
        footer.setNum_rows(rows).addToRow_groups(group.setNum_rows(rows));
    }

    /** A file of one uncompressed column. */
    static Forge of(long rows, SchemaElement leaf, Page... pages) throws IOException {
        return new Forge(rows, 1, leaf).column(leaf.type, CompressionCodec.UNCOMPRESSED, pages);
    }

    static SchemaElement required(String name, Type type) {
        return new SchemaElement(name).setType(type).setRepetition_type(FieldRepetitionType.REQUIRED);
    }

    static SchemaElement optional(String name, Type type) {
        return required(name, type).setRepetition_type(FieldRepetitionType.OPTIONAL);
    }

    static SchemaElement repeated(String name, Type type) {
        return required(name, type).setRepetition_type(FieldRepetitionType.REPEATED);
    }

    static SchemaElement group(String name, FieldRepetitionType repetition, int children) {
        return new SchemaElement(name).setRepetition_type(repetition).setNum_children(children);
    }

    static Page page(int values, Encoding encoding, byte[]... parts) {
        byte[] body = join(parts);
        return new Page(
                new PageHeader(PageType.DATA_PAGE, body.length, body.length)
                        .setData_page_header(new DataPageHeader(values, encoding, Encoding.RLE, Encoding.RLE)),
                body);
    }

    static Page dictionary(int entries, byte[]... parts) {
        byte[] body = join(parts);
        return new Page(
                new PageHeader(PageType.DICTIONARY_PAGE, body.length, body.length)
                        .setDictionary_page_header(new DictionaryPageHeader(entries, Encoding.PLAIN)),
                body);
    }

    Forge column(Type type, CompressionCodec codec, Page... pages) throws IOException {
        int start = out.size();
        long values = 0;
        List<Encoding> encodings = new ArrayList<>();
        for (Page page : pages) {
            Util.writePageHeader(page.header(), out);
            out.writeBytes(page.body());
            if (page.header().isSetData_page_header()) {
                values += page.header().data_page_header.num_values;
                encodings.add(page.header().data_page_header.encoding);
            }
        }
        int size = out.size() - start;
        group.addToColumns(new ColumnChunk(0)
                .setMeta_data(new ColumnMetaData(type, encodings, List.of(), codec, values, size, size, start)));
        return this;
    }

    Forge withColumn(int index, Consumer<ColumnChunk> change) {
        change.accept(group.columns.get(index));
        return this;
    }

    Forge withMetadata(String key, String value) {
        footer.addToKey_value_metadata(new KeyValue(key).setValue(value));
        return this;
    }

    byte[] build() throws IOException {
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer, encoded);
        return join(out.toByteArray(), encoded.toByteArray(), ints(encoded.size()), bytes('P', 'A', 'R', '1'));
    }

    /** A file with no pages around a footer's bytes. */
    static byte[] withFooter(byte[]... parts) {
        byte[] footer = join(parts);
        return join(bytes('P', 'A', 'R', '1'), footer, ints(footer.length), bytes('P', 'A', 'R', '1'));
    }

    /** Pairs of a count and a number below 256, as repeated runs. */
    static byte[] runs(int... pairs) {
        return join(IntStream.range(0, pairs.length / 2)
                .mapToObj(i -> join(varint(2L * pairs[2 * i]), bytes(pairs[2 * i + 1])))
                .toArray(byte[][]::new));
    }

    /** As {@link #runs}, after their length. */
    static byte[] levels(int... pairs) {
        return join(ints(runs(pairs).length), runs(pairs));
    }

    /** DELTA_BINARY_PACKED numbers that rise evenly, in one block of one part. */
    static byte[] steps(int count, int first, int step) {
        byte[] header = join(varint(1 << 30), varint(1), varint(count), varint(2L * first));
        return count == 1 ? header : join(header, varint(2L * step), bytes(0));
    }

    static byte[] varint(long value) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (; value >= 0x80; value >>>= 7) {
            out.write((int) (value | 0x80));
        }
        out.write((int) value);
        return out.toByteArray();
    }

    static byte[] zstdOfZeros(int megabytes) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream zstd = new ZstdOutputStream(out, 1)) {
            byte[] zeros = new byte[1 << 20];
            for (int i = 0; i < megabytes; i++) {
                zstd.write(zeros);
            }
        }
        return out.toByteArray();
    }

    static byte[] ints(int... values) {
        ByteBuffer buffer = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asIntBuffer().put(values);
        return buffer.array();
    }

    static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        IntStream.range(0, values.length).forEach(i -> bytes[i] = (byte) values[i]);
        return bytes;
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
