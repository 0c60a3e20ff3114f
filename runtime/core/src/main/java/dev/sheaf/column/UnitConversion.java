package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import javax.measure.IncommensurableException;
import javax.measure.MeasurementException;
import javax.measure.UnitConverter;
import javax.measure.format.MeasurementParseException;
import tech.units.indriya.format.SimpleUnitFormat;
import tech.units.indriya.function.RationalNumber;

/**
 * Converts numbers between two units. It is the only class that loads Indriya. Immutable and safe in any thread; for
 * Sheaf's own modules.
 */
public final class UnitConversion {
    /** Enough digits to tell a whole number from one that only a factor such as 1/3.6 has blurred. */
    private static final MathContext BLUR = new MathContext(28);

    private static final long UNKNOWN = Long.MIN_VALUE;

    private final BigDecimal factor;
    private final BigDecimal offset;

    private UnitConversion(BigDecimal factor, BigDecimal offset) {
        this.factor = factor;
        this.offset = offset;
    }

    /** Throws {@link SchemaException} if a unit does not parse, or the two do not convert. */
    public static UnitConversion between(String from, String to) {
        try {
            javax.measure.Unit<?> source = parse(from);
            if (from.equals(to)) {
                // Indriya cannot convert a unit such as °C/s even to itself.
                return new UnitConversion(BigDecimal.ONE, BigDecimal.ZERO);
            }
            UnitConverter converter = source.getConverterToAny(parse(to));
            BigDecimal offset = decimal(converter.convert(BigDecimal.ZERO));
            BigDecimal factor = decimal(converter.convert(BigDecimal.ONE)).subtract(offset);
            BigDecimal ten = decimal(converter.convert(BigDecimal.TEN));
            UnitConversion linear = new UnitConversion(factor, offset);
            if (factor.signum() != 0 && linear.gives(BigDecimal.TEN, ten)) {
                return linear;
            }
            throw new SchemaException(Text.quote(from) + " does not convert to " + Text.quote(to) + " linearly");
        } catch (IncommensurableException e) {
            throw new SchemaException("the unit " + Text.quote(from) + " does not convert to " + Text.quote(to)
                    + ": they measure different things");
        } catch (MeasurementException
                | ArithmeticException
                | IllegalArgumentException
                | UnsupportedOperationException e) {
            // Indriya parses some units that it cannot convert, such as one with a factor of zero.
            throw new SchemaException("the unit " + Text.quote(from) + " does not convert to " + Text.quote(to) + ": "
                    + Text.printable(String.valueOf(e.getMessage())));
        }
    }

    /** Whether a value converts to a result, but for the blur of the two terms, which may cancel. */
    private boolean gives(BigDecimal value, BigDecimal result) {
        BigDecimal scaled = value.multiply(factor);
        BigDecimal blur = scaled.abs().add(offset.abs()).scaleByPowerOfTen(-BLUR.getPrecision());
        return scaled.add(offset).subtract(result).abs().compareTo(blur) <= 0;
    }

    private static javax.measure.Unit<?> parse(String symbol) {
        try {
            // A long symbol from a file could ask for a power that takes for ever.
            if (symbol.length() <= 64 && !symbol.matches("(?s).*(\\^\\D?\\d{3}|\\*\\*\\D?\\d{3}|[⁰¹²³⁴⁵⁶⁷⁸⁹]{3}).*")) {
                return SimpleUnitFormat.getInstance().parse(symbol);
            }
        } catch (MeasurementParseException
                | IllegalArgumentException
                | ArithmeticException
                | IndexOutOfBoundsException e) {
            throw unknown(symbol);
        }
        throw unknown(symbol);
    }

    private static SchemaException unknown(String symbol) {
        return new SchemaException(Text.quote(symbol) + " is not a known unit; use a symbol such as m, km/h or K");
    }

    private static BigDecimal decimal(Number number) {
        return number instanceof RationalNumber ratio ? ratio.bigDecimalValue() : new BigDecimal(number.toString());
    }

    /** Converts all elements. A refusal is a {@link BadValueException} whose row is the element's index. */
    public FlatData apply(FlatData values, DType dtype) {
        return apply(values, dtype, TensorType.of(dtype));
    }

    /** As {@link #apply(FlatData, DType)}, but leaves alone the type's missing element, which is no quantity. */
    FlatData apply(FlatData values, DType dtype, TensorType type) {
        if (factor.compareTo(BigDecimal.ONE) == 0 && offset.signum() == 0) {
            return values;
        }
        ByteBuffer in = values.values();
        int width = dtype.bytes();
        boolean hasMissing = type.missing() != null;
        long missing = hasMissing ? type.missingBits() << (64 - 8 * width) : 0;
        // Dividing by 100 is exact where multiplying by 0.01 is not.
        double inverse = BigDecimal.ONE.divide(factor, BLUR).doubleValue();
        boolean divides = inverse > 1 && inverse == Math.rint(inverse);
        double times = factor.doubleValue();
        double plus = offset.doubleValue();
        long wholeFactor = whole(factor);
        long wholeDivisor = whole(BigDecimal.ONE.divide(factor, BLUR));
        FlatData converted = Numbers.fill(in.limit() / width, dtype, i -> {
            long bits = Bytes.getBits(in, i * width, width);
            if (hasMissing && bits << (64 - 8 * width) == missing) {
                return bits;
            } else if (!dtype.isFloating()) {
                long given = Cast.getLong(in, i, dtype);
                long scaled = scale(given, wholeFactor, wholeDivisor);
                return scaled != UNKNOWN && holds(dtype, given) && holds(dtype, scaled)
                        ? scaled
                        : exactly(given, dtype);
            }
            double value = Cast.getDouble(in, i, dtype);
            return Numbers.fromDouble((divides ? value / inverse : value * times) + plus, dtype);
        });
        return converted.reshape(values.rows(), values.width());
    }

    /** The number, if it is whole and the conversion has no offset; else 0. */
    private long whole(BigDecimal number) {
        long whole = number.longValue();
        return offset.signum() == 0 && whole > 0 && number.compareTo(BigDecimal.valueOf(whole)) == 0 ? whole : 0;
    }

    /** Converts with no allocation where the factor or its inverse is whole, as between seconds and milliseconds. */
    private static long scale(long value, long factor, long divisor) {
        if (factor != 0) {
            long product = value * factor;
            return Math.multiplyHigh(value, factor) == product >> 63 ? product : UNKNOWN;
        }
        return divisor != 0 && value % divisor == 0 ? value / divisor : UNKNOWN;
    }

    private static boolean holds(DType integer, long value) {
        int spare = Long.SIZE - 8 * integer.bytes();
        return integer.isUnsigned()
                ? value >= 0 && value << spare >>> spare == value
                : value << spare >> spare == value;
    }

    private long exactly(long value, DType dtype) {
        BigDecimal given = Numbers.exactValue(value, dtype);
        BigDecimal converted = given.multiply(factor).add(offset);
        BigDecimal whole = converted.setScale(0, RoundingMode.HALF_EVEN);
        try {
            return Numbers.exact(gives(given, whole) ? whole : converted, dtype);
        } catch (BadValueException e) {
            throw new BadValueException(
                    "expected a value that converts exactly in " + dtype + ", found " + given + ", which becomes "
                            + converted.round(BLUR).stripTrailingZeros().toPlainString()
                            + "; use a floating-point type or a smaller unit");
        }
    }
}
