package dev.sheaf.internal.bind;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Reads text, binary and UUIDs. */
final class TextBinders {
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private TextBinders() {}

    static Binder text(Stored stored) {
        List<String> names = stored.classLabels();
        if (names != null) {
            Data labels = utf8(names);
            return new ClassLabelBinder(stored, names.size(), (codes, live) -> labels.take(codes));
        }
        requireBytes(stored);
        return (values, live) -> {
            ListData text = Blanks.bytes(values, live);
            int row = Utf8Check.firstInvalid(text, 0, text.rows());
            if (row >= 0) {
                throw notText(row);
            }
            return text;
        };
    }

    private static Data utf8(List<String> names) {
        try {
            return Utf8.of(names);
        } catch (BadValueException e) {
            throw new Mismatch("one of its labels is not valid Unicode; read the codes as long");
        }
    }

    static Fault notText(int row) {
        return new Fault(row, "expected UTF-8 text, found other bytes; declare it as byte[]");
    }

    static void requireBytes(Stored stored) {
        if (stored.dtype() != null) {
            throw new Mismatch("the file has no labels for these values, so declare it with the file's type");
        }
        if (!stored.isBytes()) {
            throw Mismatch.unrelated();
        }
    }

    static Binder binary(Stored stored) {
        if (!stored.isBytes()) {
            throw Mismatch.unrelated();
        }
        return Blanks::bytes;
    }

    static Binder uuid(Stored stored) {
        if (!stored.isBytes()) {
            throw Mismatch.unrelated();
        }
        boolean spelledOut = stored.isText();
        return (values, live) -> {
            if (values instanceof FlatData flat && flat.width() == 16) {
                return Blanks.flat(flat, live);
            }
            ListData lists = Blanks.bytes(values, live);
            FlatData out = FlatData.allocate(lists.rows(), 16);
            for (int row = 0; row < lists.rows(); row++) {
                if (Masks.has(live, row)) {
                    out.values().put(row * 16, spelledOut ? parseUuid(lists, row) : sixteenBytes(lists, row));
                }
            }
            return out;
        };
    }

    private static byte[] parseUuid(ListData lists, int row) {
        String text = Utf8.get(lists, row);
        if (!UUID_TEXT.matcher(text).matches()) {
            throw new Fault(row, "expected a UUID, found " + Text.quote(text) + "; declare it as String");
        }
        return HexFormat.of().parseHex(text.replace("-", ""));
    }

    private static byte[] sixteenBytes(ListData lists, int row) {
        if (lists.length(row) != 16) {
            throw new Fault(row, "expected a UUID of 16 bytes, found " + lists.length(row) + "; declare it as byte[]");
        }
        return Utf8.getBytes(lists, row);
    }
}
