package dev.sheaf.processor.model;

/** Writes users' text as a Java literal, so that it stays text in source code and in messages. */
public final class Literals {
    private Literals() {}

    /** The text in quotes, in ASCII, so that it means the same under every source encoding. */
    public static String of(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"', '\\' -> literal.append('\\').append(c);
                case '\n' -> literal.append("\\n");
                case '\r' -> literal.append("\\r");
                default -> literal.append(c < ' ' || c > '~' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
            }
        }
        return literal.append('"').toString();
    }
}
