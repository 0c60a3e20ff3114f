package dev.sheaf.parquet;

import dev.sheaf.internal.io.Outlet;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageEncodingStats;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.SizeStatistics;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Encodes one column, and holds its compressed pages until their row group is written. */
final class ColumnWriter {

    private static final int PAGE_BYTES = 1 << 20;

    /** Rows are added in slices of about this size, so that pages end at a row and near their size. */
    private static final int SLICE_BYTES = PAGE_BYTES / 8;

    /** Repeating a larger dictionary in each row group would make a file grow with its rows times its labels. */
    private static final int MOST_REPEATED_BYTES = 64 << 10;

    private final SchemaWriter.Column column;
    private final CompressionCodec codec;
    private final Shredder shredder;
    private final PlainWriter plain;
    private final FlatBuilder codes = new FlatBuilder(4, false);
    private @Nullable Data dictionary;

    /** Null while row groups get the whole dictionary. */
    private @Nullable UsedLabels used;

    private final Deque<ByteBuffer> pages = new ArrayDeque<>();
    private Bounds bounds;
    private long entries;
    private long values;
    private long stringBytes;
    private long storedSize;
    private long rawSize;

    ColumnWriter(SchemaWriter.Column column, CompressionCodec codec) {
        this.column = column;
        this.codec = codec;
        this.plain = new PlainWriter(column);
        this.bounds = new Bounds(column);
        this.shredder = new Shredder(column, this::addValues);
    }

    /** The bytes that are held back, in pages and in the making. */
    long heldBytes() {
        return storedSize + pageSize();
    }

    /** The same before compression. */
    long rawBytes() {
        return rawSize + pageSize();
    }

    private long pageSize() {
        return shredder.entries() == 0 ? 0 : (long) shredder.size() + plain.size() + codes.bytes();
    }

    void write(StructData chunk) throws IOException {
        Data leaf = shredder.start(chunk);
        if (leaf instanceof DictionaryData coded) {
            dictionary = NullableData.unwrap(coded.dictionary());
        }
        long size = Math.max(chunk.child(column.steps().get(0).index()).bytes(), chunk.rows());
        int slice = (int) Math.max(1, (long) SLICE_BYTES * chunk.rows() / Math.max(size, 1));
        for (int from = 0; from < chunk.rows(); ) {
            int to = from + Math.min(slice, chunk.rows() - from);
            shredder.add(from, to);
            if (pageSize() >= PAGE_BYTES || shredder.entries() >= PAGE_BYTES) {
                endPage();
            }
            from = to;
        }
    }

    private void addValues(Data source, int from, int to) {
        values += to - from;
        if (source instanceof DictionaryData coded) {
            ByteBuffer picked = coded.codes().values();
            if (used == null) {
                int at = codes.claim(to - from);
                codes.buffer().put(at, picked, from * 4, (to - from) * 4);
                codes.advance(to - from);
            } else {
                for (int row = from; row < to; row++) {
                    codes.addInt(used.code(Bytes.getInt(picked, row * 4)));
                }
            }
            if (dictionary instanceof ListData labels) {
                for (int row = from; row < to; row++) {
                    stringBytes += labels.length(Bytes.getInt(picked, row * 4));
                }
            }
        } else {
            plain.add(source, from, to);
            if (source instanceof ListData strings) {
                stringBytes += strings.offset(to) - strings.offset(from);
            }
        }
    }

    private void endPage() throws IOException {
        if (shredder.entries() == 0) {
            return;
        }
        Encoding encoding = dictionary == null ? Encoding.PLAIN : Encoding.RLE_DICTIONARY;
        int count = Math.toIntExact(shredder.entries());
        entries += count;
        ByteBuffer page = borrow(pageSize() + 64);
        shredder.drainTo(page);
        if (dictionary == null) {
            bounds.add(plain.values());
            plain.drainTo(page);
        } else {
            RunWriter.packCodes(codes.buffer(), codes.rows(), used == null ? dictionary.rows() : used.count(), page);
            codes.truncate(0);
        }
        PageHeader header = new PageHeader()
                .setType(PageType.DATA_PAGE)
                .setData_page_header(new DataPageHeader(count, encoding, Encoding.RLE, Encoding.RLE));
        pages.addLast(seal(header, page));
    }

    private ByteBuffer dictionaryPage(Data labels) throws IOException {
        plain.add(labels, 0, labels.rows());
        ByteBuffer page = borrow(plain.size());
        plain.drainTo(page);
        PageHeader header = new PageHeader()
                .setType(PageType.DICTIONARY_PAGE)
                .setDictionary_page_header(new DictionaryPageHeader(labels.rows(), Encoding.PLAIN));
        return seal(header, page);
    }

    private boolean isOrdered() {
        DictionaryEncoding encoding = column.leaf().field().getDictionary();
        return encoding != null && encoding.isOrdered();
    }

    private ByteBuffer borrow(long size) {
        if (size > Pages.LARGEST) {
            throw Fault.limit("a row or a dictionary needs a Parquet page of " + size + " bytes, and the limit is "
                    + Pages.LARGEST + "; write an Arrow file");
        }
        return BufferPool.take((int) size);
    }

    /** The header and the compressed page in one heap buffer. The page goes back to the pool. */
    private ByteBuffer seal(PageHeader header, ByteBuffer page) throws IOException {
        page.flip();
        ByteBuffer body = codec == CompressionCodec.UNCOMPRESSED ? page : Codecs.compress(codec, page);
        header.setUncompressed_page_size(page.limit())
                .setCompressed_page_size(body.limit())
                .setCrc(Pages.checksum(body));
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        Util.writePageHeader(header, head);
        ByteBuffer sealed = Bytes.allocate((long) head.size() + body.limit())
                .put(head.toByteArray())
                .put(body)
                .flip();
        storedSize += sealed.limit();
        rawSize += (long) head.size() + page.limit();
        BufferPool.giveBack(page);
        if (codec != CompressionCodec.UNCOMPRESSED) {
            BufferPool.giveBack(body);
        }
        return sealed;
    }

    /** Writes the column chunk and begins the next. */
    ColumnChunk flush(Outlet out) throws IOException {
        endPage();
        long position = out.position();
        ColumnMetaData metadata = new ColumnMetaData()
                .setType(column.element().type)
                .setEncodings(List.of(Encoding.PLAIN, Encoding.RLE))
                .setPath_in_schema(column.path())
                .setCodec(codec)
                .setNum_values(entries)
                .setData_page_offset(position);
        if (dictionary != null) {
            // The first group has all labels in their order, used or not, which is how readers learn the categories.
            ByteBuffer labels = dictionaryPage(used == null ? dictionary : used.drain(dictionary));
            if (used == null && dictionary.bytes() > MOST_REPEATED_BYTES && !isOrdered()) {
                used = new UsedLabels();
            }
            metadata.setEncodings(List.of(Encoding.PLAIN, Encoding.RLE, Encoding.RLE_DICTIONARY))
                    .setEncoding_stats(List.of(
                            new PageEncodingStats(PageType.DICTIONARY_PAGE, Encoding.PLAIN, 1),
                            new PageEncodingStats(PageType.DATA_PAGE, Encoding.RLE_DICTIONARY, pages.size())))
                    .setDictionary_page_offset(position)
                    .setData_page_offset(position + labels.limit());
            pages.addFirst(labels);
        }
        Statistics statistics = new Statistics().setNull_count(entries - values);
        bounds.addTo(statistics);
        metadata.setStatistics(statistics).setTotal_compressed_size(storedSize).setTotal_uncompressed_size(rawSize);
        if (column.element().type == Type.BYTE_ARRAY) {
            metadata.setSize_statistics(new SizeStatistics().setUnencoded_byte_array_data_bytes(stringBytes));
        }
        while (!pages.isEmpty()) {
            out.add(pages.removeFirst());
        }
        bounds = new Bounds(column);
        entries = 0;
        values = 0;
        stringBytes = 0;
        storedSize = 0;
        rawSize = 0;
        return new ColumnChunk(0).setMeta_data(metadata);
    }
}
