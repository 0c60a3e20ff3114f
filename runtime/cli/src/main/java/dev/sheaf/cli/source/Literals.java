package dev.sheaf.cli.source;

import dev.sheaf.errors.Text;
import java.util.Locale;
import java.util.stream.Collectors;

/** Text from a file as a Java string literal, which is safe in a line comment too. Stateless. */
final class Literals {
    /** A class file's constant holds 65,535 bytes, at up to three for each char. */
    private static final int LONGEST = 20_000;

    private static final int LONGEST_IN_COMMENT = 80;

    private Literals() {}

    /** Whether an annotation can hold this text, and the processor takes it as a name. */
    static boolean isUsable(String text) {
        return !text.isEmpty()
                && text.length() <= LONGEST
                && text.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE);
    }

    static String of(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            String plain = Character.toString(point);
            // The compiler undoes Unicode escapes first, so one for a line break would end the line.
            out.append(
                    switch (point) {
                        case '"', '\\' -> "\\" + plain;
                        case '\n' -> "\\n";
                        case '\r' -> "\\r";
                        case '\t' -> "\\t";
                        default -> Text.printable(plain).equals(plain) ? plain : escaped(plain);
                    });
        });
        return out.append('"').toString();
    }

    static String inComment(String text) {
        return text.length() > LONGEST_IN_COMMENT ? of(text.substring(0, LONGEST_IN_COMMENT)) + "..." : of(text);
    }

    /** The same program in ASCII, which compiles whatever encoding the compiler assumes. */
    static String inAscii(String source) {
        StringBuilder out = new StringBuilder(source.length());
        source.codePoints().forEach(point -> {
            String plain = Character.toString(point);
            out.append(point < 0x80 ? plain : escaped(plain));
        });
        return out.toString();
    }

    private static String escaped(String text) {
        return text.chars()
                .mapToObj(unit -> String.format(Locale.ROOT, "\\u%04x", unit))
                .collect(Collectors.joining());
    }
}
