package dev.sheaf.internal.bind;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import java.nio.ByteBuffer;

/** Checks UTF-8 in one pass over all rows, skipping ASCII a word at a time. */
final class Utf8Check {
    private static final long HIGH_BITS = 0x8080808080808080L;

    private Utf8Check() {}

    /** The first row from {@code from} up to {@code to} that is not valid by itself, or -1. */
    static int firstInvalid(ListData text, int from, int to) {
        ByteBuffer bytes = ((FlatData) text.child()).values();
        int end = text.offset(to);
        int row = from;
        for (int at = skipAscii(bytes, skipAsciiLines(bytes, text.offset(from), end), end);
                at < end;
                at = skipAscii(bytes, at, end)) {
            while (text.offset(row + 1) <= at) {
                row++;
            }
            int rowEnd = text.offset(row + 1);
            while (at < rowEnd && bytes.get(at) < 0) {
                int length = sequenceLength(bytes, at, rowEnd);
                if (length == 0) {
                    return row;
                }
                at += length;
            }
        }
        return -1;
    }

    /** Most text is all ASCII, and passes here 32 bytes at a time. */
    private static int skipAsciiLines(ByteBuffer bytes, int from, int end) {
        int at = from;
        for (; at < end - 31; at += 32) {
            long seen = Bytes.getLong(bytes, at)
                    | Bytes.getLong(bytes, at + 8)
                    | Bytes.getLong(bytes, at + 16)
                    | Bytes.getLong(bytes, at + 24);
            if ((seen & HIGH_BITS) != 0) {
                break;
            }
        }
        return at;
    }

    private static int skipAscii(ByteBuffer bytes, int from, int end) {
        int at = from;
        for (; at <= end - 8; at += 8) {
            long high = Bytes.getLong(bytes, at) & HIGH_BITS;
            if (high != 0) {
                return at + (Long.numberOfTrailingZeros(high) >>> 3);
            }
        }
        while (at < end && bytes.get(at) >= 0) {
            at++;
        }
        return at;
    }

    /** The length of the well-formed sequence of two to four bytes that starts here, or 0. */
    private static int sequenceLength(ByteBuffer bytes, int at, int end) {
        int lead = bytes.get(at) & 0xff;
        int length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
        if (lead < 0xc2 || lead > 0xf4 || length > end - at) {
            return 0;
        }
        // The second byte's range rules out overlong forms, surrogates and points past U+10FFFF.
        int second = bytes.get(at + 1) & 0xff;
        int least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
        int most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
        if (second < least || second > most) {
            return 0;
        }
        for (int i = 2; i < length; i++) {
            if ((bytes.get(at + i) & 0xc0) != 0x80) {
                return 0;
            }
        }
        return length;
    }
}
