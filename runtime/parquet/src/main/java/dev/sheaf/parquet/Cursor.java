package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import java.nio.ByteBuffer;

/** A position in a page, with the small numbers that Parquet's encodings are made of. */
final class Cursor {
    final ByteBuffer page;
    private int at;

    Cursor(ByteBuffer page) {
        this.page = page;
    }

    int position() {
        return at;
    }

    int remaining() {
        return page.limit() - at;
    }

    /** Moves past some bytes, and returns the index of the first. */
    int skip(long bytes) {
        if (bytes < 0 || bytes > remaining()) {
            throw Fault.damaged("a page needs " + bytes + " more bytes, and has " + remaining());
        }
        int first = at;
        at += (int) bytes;
        return first;
    }

    /** The next bytes, as a cursor of their own. */
    Cursor take(long bytes) {
        return new Cursor(page.slice(skip(bytes), (int) bytes));
    }

    /** The bytes that a 4-byte length announces. */
    Cursor takeSized() {
        return take(Bytes.getInt(page, skip(4)));
    }

    int readByte() {
        return page.get(skip(1)) & 0xff;
    }

    long readVarint() {
        long value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            int next = readByte();
            value |= (next & 0x7fL) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw Fault.damaged("a number in a page has more than 64 bits");
    }

    long readZigzag() {
        long value = readVarint();
        return (value >>> 1) ^ -(value & 1);
    }

    /** At least 57 bits from a bit index on, lowest first. Those past the page's end are 0. */
    long bitsAt(long bit) {
        int index = (int) (bit >>> 3);
        if (index <= page.limit() - 8) {
            return Bytes.getLong(page, index) >>> (bit & 7);
        }
        long word = 0;
        for (int i = page.limit() - 1; i >= index; i--) {
            word = word << 8 | (page.get(i) & 0xff);
        }
        return word >>> (bit & 7);
    }
}
