package dev.sheaf.cli.terminal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers as people read them, the same in every locale. Stateless. */
public final class Amounts {
    private static final List<String> SIZES = List.of("kB", "MB", "GB", "TB", "PB", "EB");

    private Amounts() {}

    /** Such as {@code 1,797}. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Such as {@code 1 row} or {@code 1,797 rows}. */
    public static String count(long count, String thing) {
        return count(count) + " " + thing + (count == 1 ? "" : "s");
    }

    /** Such as {@code 46.3 MB}. */
    public static String size(long bytes) {
        if (bytes < 1000) {
            return count(bytes, "byte");
        }
        BigDecimal size = new BigDecimal(bytes, new MathContext(3));
        int power = (size.precision() - size.scale() - 1) / 3;
        return size.movePointLeft(3 * power).toPlainString() + " " + SIZES.get(power - 1);
    }

    /** Such as {@code 12.5%}. A share that is neither none nor all never looks so. */
    public static String share(long part, long whole) {
        double percent = part == 0 ? 0 : 100.0 * (double) part / (double) whole;
        if (part > 0 && part < whole && (percent < 0.1 || percent > 99.9)) {
            return percent < 0.1 ? "<0.1%" : ">99.9%";
        }
        return String.format(Locale.ROOT, "%.1f%%", percent);
    }

    /** A number to four significant digits, or to a whole one if it has up to nine. */
    public static String rounded(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        double size = Math.abs(value);
        BigDecimal exact = new BigDecimal(value);
        BigDecimal shown = (size >= 1000 && size < 1e9
                        ? exact.setScale(0, RoundingMode.HALF_UP)
                        : exact.round(new MathContext(4)))
                .stripTrailingZeros();
        return size < 1e9 && size >= 1e-6 ? shown.toPlainString() : shown.toString();
    }
}
