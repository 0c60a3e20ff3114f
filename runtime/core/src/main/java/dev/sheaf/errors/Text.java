package dev.sheaf.errors;

import java.util.Collection;
import java.util.stream.Collectors;

/** Puts text from data into messages so that it stays text in a terminal or a log. Stateless and safe in any thread; for Sheaf's modules. */
public final class Text {
    private static final int LONGEST = 200;
    private static final int MOST_ITEMS = 30;

    private Text() {}

    /** The text in quotes, escaped, and shortened if it is long. */
    public static String quote(String text) {
        return "'" + printable(text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text) + "'";
    }

    /** The first items, quoted, and a count of the others. */
    public static String list(Collection<String> items) {
        String shown = items.stream().limit(MOST_ITEMS).map(Text::quote).collect(Collectors.joining(", "));
        return items.size() > MOST_ITEMS ? shown + " and " + (items.size() - MOST_ITEMS) + " more" : shown;
    }

    /** The text with control and other invisible characters written as escapes. */
    public static String printable(String text) {
        StringBuilder out = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            switch (Character.getType(point)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> out.append(String.format("\\u%04x", point));
                default -> out.appendCodePoint(point);
            }
        });
        return out.toString();
    }
}
