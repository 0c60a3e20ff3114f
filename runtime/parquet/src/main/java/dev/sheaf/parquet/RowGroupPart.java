package dev.sheaf.parquet;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Type;

/** A row group, cut into chunks of a few megabytes by the sizes that the footer gives. */
final class RowGroupPart implements Part {
    private static final long CHUNK_BYTES = 4 << 20;

    /** Wide tables get larger chunks, so that each column still has work worth a call. */
    private static final long CHUNK_BYTES_PER_COLUMN = 16 << 10;

    private static final long LARGEST_CHUNK_BYTES = 16 << 20;

    /** Narrow rows still cost their reader an index and a wider copy. */
    private static final int LEAST_ROW_BYTES = 16;

    private final Input input;
    private final long endOfPages;
    private final FileSchema schema;
    private final List<ColumnChunk> columns;
    private final long firstRow;
    private final long rows;
    private final int rowsPerChunk;

    /** The group has at least one row. */
    RowGroupPart(Input input, long endOfPages, FileSchema schema, RowGroup group, long firstRow) {
        this.input = input;
        this.endOfPages = endOfPages;
        this.schema = schema;
        this.columns = group.columns;
        this.firstRow = firstRow;
        this.rows = group.num_rows;
        if (columns.size() != schema.leaves().size()) {
            throw Fault.damaged("a row group has " + columns.size() + " columns, but the schema has "
                    + schema.leaves().size());
        }
        double size = schema.leaves().stream().mapToDouble(this::decodedSize).sum();
        long target = Math.min(Math.max(CHUNK_BYTES, CHUNK_BYTES_PER_COLUMN * columns.size()), LARGEST_CHUNK_BYTES);
        double chunks = Math.ceil(Math.max(size, LEAST_ROW_BYTES * (double) rows) / (double) target);
        rowsPerChunk = (int) Math.max(1, Math.ceil((double) rows / chunks));
    }

    long chunks() {
        return (rows - 1) / rowsPerChunk + 1;
    }

    /** The bytes that the columns claim in the file. */
    double storedSize() {
        return columns.stream()
                .filter(column -> column.isSetMeta_data() && !column.isSetFile_path())
                .mapToDouble(column -> (double) Math.max(0, column.meta_data.total_compressed_size))
                .sum();
    }

    private double decodedSize(Node.Leaf leaf) {
        ColumnChunk chunk = columns.get(leaf.index());
        ColumnMetaData column = chunk.meta_data;
        if (column == null) {
            return 0;
        }
        double entries = (double) Math.max(0, column.num_values);
        double size = entries * leaf.element().width();
        if (leaf.element().thrift.type == Type.BYTE_ARRAY && !chunk.isSetCrypto_metadata()) {
            size += column.isSetSize_statistics() && column.size_statistics.isSetUnencoded_byte_array_data_bytes()
                    ? (double) Math.max(0, column.size_statistics.unencoded_byte_array_data_bytes)
                    : entries * meanDictionaryEntry(column);
        }
        return Math.max(size, (double) Math.max(0, column.total_uncompressed_size));
    }

    /** A small dictionary of long strings can stand for gigabytes, and older footers do not say so. */
    private double meanDictionaryEntry(ColumnMetaData column) {
        if (!column.encodings.contains(Encoding.RLE_DICTIONARY)
                && !column.encodings.contains(Encoding.PLAIN_DICTIONARY)) {
            return 0;
        }
        try {
            PageHeader first = new Pages(input, endOfPages, column, new Budget("a page")).next();
            int entries = first.isSetDictionary_page_header() ? first.dictionary_page_header.num_values : 0;
            return entries <= 0 ? 0 : (double) first.uncompressed_page_size / entries;
        } catch (Fault fault) {
            // The column may never be read. If it is, the same fault is reported then.
            return 0;
        }
    }

    @Override
    public int[] chunkRows() {
        int[] counts = new int[(int) chunks()];
        Arrays.setAll(counts, chunk -> (int) Math.min(rowsPerChunk, rows - (long) chunk * rowsPerChunk));
        return counts;
    }

    @Override
    public Iterator<StructData> read(Selection selection) {
        return new Chunks(selection);
    }

    private final class Chunks implements Iterator<StructData> {
        private final Selection selection;
        private final Map<Integer, FieldReader> readers = new HashMap<>();
        private final Budget pages = new Budget("the open pages of the chosen columns");
        private final Budget budget = new Budget("the decoded rows and their dictionaries");
        private long done;

        Chunks(Selection selection) {
            this.selection = selection;
        }

        @Override
        public boolean hasNext() {
            return done < rows;
        }

        @Override
        public StructData next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            int count = (int) Math.min(rowsPerChunk, rows - done);

            List<Data> children = new ArrayList<>();
            for (int i = 0; i < schema.fields().size(); i++) {
                Selection chosen = selection.child(i);
                children.add(chosen == null ? Selection.skipped(count) : readField(i, chosen, count));
            }
            done += count;
            budget.endChunk();
            return new StructData(count, children);
        }

        private Data readField(int index, Selection chosen, int count) {
            Node node = schema.fields().get(index);
            long first = firstRow + done;
            return Fault.report(
                    input.name(),
                    () -> "column " + Text.quote(node.field().getName()) + ", rows " + first + " to "
                            + (first + count - 1) + ": ",
                    () -> readers.computeIfAbsent(index, unused -> new FieldReader(node, chosen, this::open))
                            .read(count, budget)
                            .data());
        }

        private ColumnReader open(Node.Leaf leaf, boolean levelsOnly) {
            ColumnChunk chunk = columns.get(leaf.index());
            if (chunk.isSetCrypto_metadata()) {
                throw Footer.encrypted();
            }
            if (chunk.isSetFile_path() && !chunk.file_path.isEmpty()) {
                throw Fault.unsupported("its data is in another file, " + Text.quote(chunk.file_path)
                        + "; open the data files and not their summary");
            }
            ColumnMetaData column = chunk.meta_data;
            if (column == null || column.type != leaf.element().thrift.type || column.num_values < rows) {
                throw Fault.damaged("the footer's description of the column does not match its type or its rows");
            }
            Pages source = new Pages(input, endOfPages, column, pages);
            return new ColumnReader(leaf, source, rows, column.num_values, levelsOnly, budget);
        }
    }
}
