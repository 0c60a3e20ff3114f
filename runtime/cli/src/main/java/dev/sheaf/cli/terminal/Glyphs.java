package dev.sheaf.cli.terminal;

import dev.sheaf.errors.Text;

/** Measures and cuts text by the cells that it takes on a terminal. Stateless. */
public final class Glyphs {
    /** The first and last code point of each main range of wide characters: East Asian ones, and emoji. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60, 0xFFE0, 0xFFE6,
        0x1F300, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private static final String EIGHTHS = "▏▎▍▌▋▊▉";

    private Glyphs() {}

    public static int width(String text) {
        return text.codePoints().map(Glyphs::width).sum();
    }

    private static int width(int point) {
        int kind = Character.getType(point);
        if (kind == Character.NON_SPACING_MARK || kind == Character.ENCLOSING_MARK) {
            return 0;
        }
        for (int i = 0; i < WIDE.length && point >= WIDE[i]; i += 2) {
            if (point <= WIDE[i + 1]) {
                return 2;
            }
        }
        return 1;
    }

    /** Text from a file with its control characters escaped, and cut to at most this many cells. */
    public static String shown(String text, int cells) {
        String printable =
                Text.printable(text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t"));
        if (width(printable) <= cells) {
            return printable;
        }
        int end = 0;
        for (int left = cells - 1; left >= width(printable.codePointAt(end)); ) {
            left -= width(printable.codePointAt(end));
            end = printable.offsetByCodePoints(end, 1);
        }
        return printable.substring(0, end) + "…";
    }

    /** A bar for a share of some cells. Only none gives no bar. */
    public static String bar(double share, int cells) {
        int eighths = (int) Math.ceil(share * cells * 8);
        return "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : EIGHTHS.charAt(eighths % 8 - 1));
    }
}
