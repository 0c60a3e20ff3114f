package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListData;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.function.IntConsumer;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/** The values of a BYTE_ARRAY column. A chunk stays dictionary-encoded if all of its pages are. */
final class ByteArrayValues implements Values {
    /** Short values are copied as two words, which may run this far past their end. */
    private static final int SLACK = 16;

    private final Element column;
    private final Budget budget;
    private @Nullable ListData dictionary;

    private IntConsumer decoder = count -> {};

    private int expectedValues;
    private FlatBuilder codes = new FlatBuilder(4, false);
    private FlatBuilder offsets = new FlatBuilder(4, false);
    private FlatBuilder bytes = new FlatBuilder(1, false);

    ByteArrayValues(Element column, Budget budget) {
        this.column = column;
        this.budget = budget;
    }

    @Override
    public void setDictionary(Cursor page, int entries) {
        ByteArrayValues copy = new ByteArrayValues(column, budget);
        copy.startChunk(0);
        copy.readPlain(page, entries);
        ListData list = copy.plainValues();

        budget.keep(list.bytes());
        dictionary = list;
    }

    @Override
    public void startPage(Encoding encoding, Cursor page, int mostValues) {
        decoder = switch (encoding) {
            case PLAIN -> count -> readPlain(page, count);
            case PLAIN_DICTIONARY, RLE_DICTIONARY -> {
                CodeReader reader =
                        new CodeReader(page, CodeReader.required(dictionary).rows(), mostValues);
                yield count -> readCodes(reader, count);
            }
            case DELTA_LENGTH_BYTE_ARRAY, DELTA_BYTE_ARRAY -> {
                var strings = new DeltaStrings(page, encoding == Encoding.DELTA_BYTE_ARRAY);
                yield count -> readDeltas(strings, count);
            }
            default -> throw Values.unfit(encoding, column);
        };
    }

    @Override
    public void startChunk(int expectedValues) {
        this.expectedValues = expectedValues;
        codes = new FlatBuilder(4, false);
        bytes = new FlatBuilder(1, false);
        offsets = new FlatBuilder(4, false);
        offsets.addInt(0);
    }

    @Override
    public void read(int count) {
        decoder.accept(count);
    }

    @Override
    public Data finishChunk() {
        if (dictionary == null || offsets.rows() > 1) {
            return plainValues();
        }
        // The codes are small, but whoever takes them may need room for their values.
        budget.charge(decodedSize(dictionary));
        return new DictionaryData(codes.view(Lease.FOREVER), dictionary);
    }

    private ListData plainValues() {
        decodeCodes();
        return new ListData(offsets.rows() - 1, offsets.buffer(), bytes.view(Lease.FOREVER));
    }

    private void readCodes(CodeReader reader, int count) {
        int at = budget.claim(codes, Math.max(count, expectedValues - codes.rows()));
        IntBuffer out = codes.buffer().asIntBuffer();
        for (int done = 0; done < count; done += CodeReader.BATCH) {
            int size = Math.min(CodeReader.BATCH, count - done);
            out.put(at / 4 + done, reader.next(size), 0, size);
        }
        codes.advance(count);
    }

    private void readPlain(Cursor in, int count) {
        decodeCodes();
        ByteBuffer page = in.page;
        int from = in.position();
        for (int i = 0; i < count; i++) {
            in.skip(Bytes.getInt(page, in.skip(4)));
        }
        int size = in.position() - from - 4 * count;
        int offsetAt = budget.claim(offsets, Math.max(count, expectedValues + 1 - offsets.rows()));
        int end = budget.claim(bytes, size + SLACK);
        ByteBuffer out = bytes.buffer();
        ByteBuffer ends = offsets.buffer();
        for (int i = 0; i < count; i++) {
            int length = Bytes.getInt(page, from);
            from += 4;
            if (length <= SLACK && from <= page.limit() - SLACK) {
                Bytes.putLong(out, end, Bytes.getLong(page, from));
                Bytes.putLong(out, end + 8, Bytes.getLong(page, from + 8));
            } else {
                out.put(end, page, from, length);
            }
            from += length;
            end += length;
            Bytes.putInt(ends, offsetAt + i * 4, end);
        }
        bytes.advance(size);
        offsets.advance(count);
    }

    private void readDeltas(DeltaStrings strings, int count) {
        decodeCodes();
        budget.claim(offsets, count);
        for (int i = 0; i < count; i++) {
            int length = strings.next();
            int at = budget.claim(bytes, length);
            strings.copyTo(bytes.buffer(), at);
            bytes.advance(length);
            offsets.addInt(bytes.rows());
        }
    }

    private long decodedSize(ListData entries) {
        long size = 0;
        for (int i = 0; i < codes.rows(); i++) {
            size += entries.length(Bytes.getInt(codes.buffer(), i * 4));
        }
        return size;
    }

    /** Turns the codes so far into values, as when a writer gave up on its dictionary within the chunk. */
    private void decodeCodes() {
        ListData entries = dictionary;
        if (entries == null || codes.rows() == 0) {
            return;
        }
        budget.claim(offsets, codes.rows());
        budget.claim(bytes, decodedSize(entries));
        ByteBuffer text = ((FlatData) entries.child()).values();
        for (int i = 0; i < codes.rows(); i++) {
            int code = Bytes.getInt(codes.buffer(), i * 4);
            bytes.buffer().put(bytes.rows(), text, entries.offset(code), entries.length(code));
            bytes.advance(entries.length(code));
            offsets.addInt(bytes.rows());
        }
        codes.truncate(0);
    }
}
