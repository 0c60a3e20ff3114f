package dev.sheaf.processor.read;

import dev.sheaf.annotations.DType;
import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.Numbers;
import dev.sheaf.processor.model.Primitive;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.units.indriya.format.SimpleUnitFormat;

/** Reads what the annotations say of numbers: their stored type, unit and missing value. */
final class NumberReader {
    private NumberReader() {}

    static Numbers read(Primitive primitive, Hints hints, Site site) {
        DType dtype = dtype(primitive, hints.dtypes(), site);
        String unit = hints.get("Unit").text("value").orElse(null);
        if (unit != null && (primitive == Primitive.BOOLEAN || primitive == Primitive.CHAR)) {
            site.report(Fault.UNIT_TYPE, primitive);
        } else if (unit != null && !isUnit(unit)) {
            site.report(Fault.UNIT_SYNTAX, Literals.of(unit));
        }
        String missing = hints.missing();
        if (missing != null) {
            checkMissing(missing, primitive, dtype, site);
        }
        return new Numbers(primitive, dtype, unit, missing);
    }

    private static DType dtype(Primitive primitive, List<DType> asked, Site site) {
        List<DType> suitable = primitive.dtypes();
        if (asked.size() > 1) {
            site.report(Fault.CONFLICT, "dtype " + asked.get(0), "dtype " + asked.get(1));
        } else if (!suitable.containsAll(asked)) {
            String choice = suitable.stream().map(DType::name).collect(Collectors.joining(" or "));
            Primitive holder = Stream.of(Primitive.values())
                    .filter(other -> other.dtypes().containsAll(asked))
                    .findFirst()
                    .orElseThrow();
            site.report(Fault.DTYPE, asked.get(0), primitive, choice + ", or hold the values in " + holder);
        } else if (!asked.isEmpty()) {
            return asked.get(0);
        }
        return suitable.get(0);
    }

    private static boolean isUnit(String symbol) {
        // The runtime's limits, which keep a symbol from asking for a huge power.
        if (symbol.isBlank() || symbol.length() > 64 || symbol.matches("(?s).*((\\^|\\*\\*)\\D?\\d{3}|\\p{No}{3}).*")) {
            return false;
        }
        // Indriya finds its services through the context loader, which a compiler does not point at its processors.
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        thread.setContextClassLoader(NumberReader.class.getClassLoader());
        try {
            return SimpleUnitFormat.getInstance().parse(symbol) != null;
        } catch (RuntimeException e) {
            return false;
        } finally {
            thread.setContextClassLoader(callers);
        }
    }

    static void checkMissing(String text, Primitive primitive, DType dtype, Site site) {
        if (parses(text, primitive, dtype)) {
            return;
        }
        String example = switch (primitive) {
            case BOOLEAN -> "false";
            case FLOAT, DOUBLE -> "NaN";
            case CHAR -> "0";
            default -> "-1";
        };
        String type = dtype == DType.FLOAT16 ? "FLOAT16" : primitive.toString();
        site.report(Fault.MISSING_VALUE, Literals.of(text), "a value of " + type, Literals.of(example));
    }

    private static boolean parses(String text, Primitive primitive, DType dtype) {
        try {
            return switch (dtype) {
                case BOOL -> text.equals("true") || text.equals("false");
                case FLOAT16 -> inRange(text, Float.parseFloat(text)) && isHalf(Float.parseFloat(text));
                case FLOAT32 -> inRange(text, Float.parseFloat(text));
                case FLOAT64 -> inRange(text, Double.parseDouble(text));
                default -> {
                    // An unsigned value may be given as itself or as the Java value with its bits.
                    BigInteger value = new BigInteger(text);
                    int bits = 8 * dtype.bytes();
                    yield (primitive != Primitive.CHAR && value.bitLength() < bits)
                            || (dtype.isUnsigned() && value.signum() >= 0 && value.bitLength() <= bits);
                }
            };
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private static boolean inRange(String text, double parsed) {
        return !Double.isInfinite(parsed) || text.contains("Infinity");
    }

    /** Whether 16 bits hold the value exactly. If not, null would read back as another number. */
    private static boolean isHalf(float value) {
        double steps = Math.scalb((double) value, 10 - Math.max(Math.getExponent(value), -14));
        return !Float.isFinite(value) || (Math.abs(value) <= 65_504 && steps == Math.rint(steps));
    }
}
