package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.PageHeader;
import org.jspecify.annotations.Nullable;

/** The pages of one column chunk, checked and decompressed one at a time. */
final class Pages {
    static final int LARGEST = 1 << 30;

    /** Statistics in a header may hold whole values. */
    private static final int LARGEST_HEADER = 64 << 20;

    /** Old parquet-java left the dictionary page's header out of a column's size. */
    private static final int OVERHANG = 100;

    private final Input input;
    private final CompressionCodec codec;
    private final Budget budget;
    private final long end;
    private long position;
    private long bodyPosition;
    private PageHeader header = new PageHeader();
    private @Nullable ByteBuffer borrowed;

    /** The budget is charged for the current page. */
    Pages(Input input, long endOfPages, ColumnMetaData column, Budget budget) {
        this.input = input;
        this.codec = column.codec;
        this.budget = budget;
        // Some writers give an offset of 0 for a page that is not there.
        long dictionary = column.dictionary_page_offset;
        boolean dictionaryFirst =
                dictionary > 0 && (dictionary < column.data_page_offset || column.data_page_offset == 0);
        position = dictionaryFirst ? dictionary : column.data_page_offset;
        long size = column.total_compressed_size;
        if (position < 4 || size < 0 || size > endOfPages - position) {
            throw Fault.damaged("the column claims " + size + " bytes at " + position
                    + ", but the file's pages lie between 4 and " + endOfPages);
        }
        end = Math.min(position + size + OVERHANG, endOfPages);
    }

    /** Moves to the next page without reading its body. */
    PageHeader next() {
        int window = (int) Math.min(end - position, LARGEST_HEADER);
        ByteBuffer bytes = input.read(position, window).duplicate();
        header = Thrift.read(new PageHeader(), bytes, "a page header");
        bodyPosition = position + bytes.position();
        int stored = header.compressed_page_size;
        if (stored < 0 || stored > end - bodyPosition || header.uncompressed_page_size < 0) {
            throw Fault.damaged("a page claims " + stored + " bytes (" + header.uncompressed_page_size
                    + " decompressed), and its column has " + (end - bodyPosition) + " left");
        }
        position = bodyPosition + stored;
        return header;
    }

    /** The current page's bytes as they are stored. */
    Cursor body() {
        if (Math.max(header.compressed_page_size, header.uncompressed_page_size) > LARGEST) {
            throw Fault.limit("a page claims " + Math.max(header.compressed_page_size, header.uncompressed_page_size)
                    + " bytes, and the limit is " + LARGEST);
        }
        ByteBuffer body = input.read(bodyPosition, header.compressed_page_size);
        if (header.isSetCrc() && header.crc != checksum(body)) {
            throw Fault.damaged("the page at byte " + bodyPosition + " does not match its CRC checksum");
        }
        return new Cursor(body);
    }

    static int checksum(ByteBuffer body) {
        CRC32 crc = new CRC32();
        crc.update(body.duplicate());
        return (int) crc.getValue();
    }

    /** The rest of the body, decompressed. It is valid until the next call, or {@link #release}. */
    Cursor decompress(Cursor body) {
        release();
        int size = header.uncompressed_page_size - body.position();
        if (codec == CompressionCodec.UNCOMPRESSED) {
            return body;
        }
        if (size < 0) {
            throw Fault.damaged("a page is smaller than its levels");
        }
        if (size == 0) {
            return body.take(0);
        }
        ByteBuffer compressed = body.take(body.remaining()).page;
        Codecs.checkClaim(codec, compressed.limit(), size);
        budget.charge(size);
        ByteBuffer page = BufferPool.take(size);
        borrowed = page;
        Codecs.decompress(codec, compressed, Bytes.slice(page, 0, size));
        return new Cursor(page);
    }

    void release() {
        if (borrowed != null) {
            budget.refund(borrowed.limit());
            BufferPool.giveBack(borrowed);
            borrowed = null;
        }
    }
}
