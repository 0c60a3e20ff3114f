package dev.sheaf.memory;

import dev.sheaf.errors.BadValueException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text as a list of UTF-8 bytes. */
public final class Utf8 {
    /** Past this many characters, the JDK's encoder repays the array that it makes. */
    private static final int SHORT = 32;

    private Utf8() {}

    /** The layout of text and binary, with no rows. */
    public static ListData empty() {
        return ListData.empty(FlatData.allocate(0, 1));
    }

    /** The strings as rows. */
    public static ListData of(List<String> strings) {
        ListBuilder out = empty().builder(false);
        strings.forEach(string -> add(out, string));
        return out.view(Lease.FOREVER);
    }

    /** Adds a row. A lone surrogate, which UTF-8 cannot hold, is a {@link BadValueException}. */
    public static void add(ListBuilder out, String text) {
        if (text.length() > SHORT || !addAscii(out, text)) {
            addBytes(out, encode(text));
        }
    }

    /** Adds text eight characters to a store, with no allocation. It adds nothing if one is not ASCII. */
    private static boolean addAscii(ListBuilder out, String text) {
        FlatBuilder bytes = (FlatBuilder) out.child();
        int length = text.length();
        int at = bytes.claim(length + Long.BYTES);
        int seen = 0;
        for (int from = 0; from < length; from += Long.BYTES) {
            long word = 0;
            for (int i = Math.min(length, from + Long.BYTES) - 1; i >= from; i--) {
                char c = text.charAt(i);
                seen |= c;
                word = word << 8 | c;
            }
            Bytes.putLong(bytes.buffer(), at + from, word);
        }
        if (seen >= 0x80) {
            return false;
        }
        bytes.advance(length);
        out.endRow();
        return true;
    }

    /** Adds a row of any bytes. */
    public static void addBytes(ListBuilder out, byte[] value) {
        FlatBuilder bytes = (FlatBuilder) out.child();
        int at = bytes.claim(value.length);
        bytes.buffer().put(at, value);
        bytes.advance(value.length);
        out.endRow();
    }

    private static byte[] encode(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        // The JDK writes a lone surrogate as a question mark. The test for ASCII runs many bytes to an instruction.
        if (bytes.length != text.length() || !new String(bytes, StandardCharsets.ISO_8859_1).equals(text)) {
            refuseLoneSurrogates(text);
        }
        return bytes;
    }

    private static void refuseLoneSurrogates(String text) {
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                throw new BadValueException(String.format(
                        "expected valid Unicode text, found a lone surrogate (U+%04X) at index %s; "
                                + "cut strings between code points, or store them as byte[]",
                        point, i));
            }
            i += Character.charCount(point);
        }
    }

    /** A row as text. Its bytes were checked when they entered the column. */
    public static String get(ListData data, int row) {
        ByteBuffer bytes = ((FlatData) data.child()).values();
        return bytes.hasArray()
                ? new String(
                        bytes.array(), bytes.arrayOffset() + data.offset(row), data.length(row), StandardCharsets.UTF_8)
                : new String(getBytes(data, row), StandardCharsets.UTF_8);
    }

    /** Puts consecutive rows as text in places that are {@code stride} apart, through one copy of their bytes. */
    public static void getAll(ListData data, int from, int count, @Nullable Object[] out, int at, int stride) {
        int[] offsets = data.offsets(from, count);
        byte[] bytes = new byte[offsets[count] - offsets[0]];
        ((FlatData) data.child()).values().get(offsets[0], bytes);
        for (int i = 0; i < count; i++) {
            out[at + i * stride] =
                    new String(bytes, offsets[i] - offsets[0], offsets[i + 1] - offsets[i], StandardCharsets.UTF_8);
        }
    }

    /** A copy of a row's bytes. */
    public static byte[] getBytes(ListData data, int row) {
        int start = data.offset(row);
        byte[] bytes = new byte[data.offset(row + 1) - start];
        ((FlatData) data.child()).values().get(start, bytes);
        return bytes;
    }
}
