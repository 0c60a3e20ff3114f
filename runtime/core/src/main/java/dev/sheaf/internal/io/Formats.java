package dev.sheaf.internal.io;

import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Format;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Source;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the format for a file: by its content on reading, by its extension on writing. */
public final class Formats {
    /** How many of a file's first bytes help to say what it is. */
    public static final int START_BYTES = 256;

    /** How many of those a format is shown. */
    private static final int HEAD_BYTES = 16;

    private static final List<Format> KNOWN = ServiceLoader.load(Format.class, Format.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    private Formats() {}

    /** Reads a file's metadata, or says what the file is instead. */
    public static Source open(Input input) {
        ByteBuffer start = input.read(0, (int) Math.min(input.size(), START_BYTES));
        return forContent(input.name(), start).open(input);
    }

    /** The format of a file that starts with these bytes. If there is none, the error says what the file is. */
    public static Format forContent(String name, ByteBuffer start) {
        for (Format format : KNOWN) {
            if (format.recognizes(Bytes.slice(start, 0, Math.min(start.limit(), HEAD_BYTES)))) {
                return format;
            }
        }
        throw Lookalikes.explain(name, start);
    }

    /** The format that writes an extension, given in lower case with no dot. */
    public static Format forExtension(String extension) {
        for (Format format : KNOWN) {
            if (format.writes(extension)) {
                return format;
            }
        }
        throw new UnsupportedException(
                extension.equals("parquet")
                        ? "writing Parquet " + Lookalikes.NEEDS_PARQUET
                        : "no format has the extension " + Text.quote(extension)
                                + "; use .arrow, .feather, .arrows or .parquet");
    }
}
