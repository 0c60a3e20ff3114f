package dev.sheaf.parquet;

import dev.sheaf.annotations.Decimal;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Utf8;
import java.time.Duration;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.IntervalUnit;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** The Arrow type of a Parquet column. An annotation that is unknown, or does not fit the physical type, is ignored. */
final class LeafTypes {
    private static final ArrowType INT32 = new ArrowType.Int(32, true);
    private static final ArrowType INT64 = new ArrowType.Int(64, true);
    private static final ArrowType HALF = new ArrowType.FloatingPoint(FloatingPointPrecision.HALF);
    private static final String UTC = "UTC";

    private LeafTypes() {}

    /**
     * The type that the file's own schema gives.
     *
     * @param spark whether Spark wrote the file. Its INT96 values are instants in microseconds, and often lie outside
     *     the years that 64 bits of nanoseconds reach.
     */
    static ArrowType of(Element leaf, boolean spark) {
        SchemaElement element = leaf.thrift;
        if (leaf.width() < 0) {
            throw Fault.damaged("the column " + Text.quote(leaf.path()) + " has a negative width");
        }
        ArrowType physical = switch (element.type) {
            case BOOLEAN -> ArrowType.Bool.INSTANCE;
            case INT32 -> INT32;
            case INT64 -> INT64;
            case INT96 ->
                spark
                        ? new ArrowType.Timestamp(TimeUnit.MICROSECOND, UTC)
                        : new ArrowType.Timestamp(TimeUnit.NANOSECOND, null);
            case FLOAT -> new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE);
            case DOUBLE -> new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE);
            case BYTE_ARRAY -> ArrowType.Binary.INSTANCE;
            case FIXED_LEN_BYTE_ARRAY -> new ArrowType.FixedSizeBinary(element.type_length);
        };
        ArrowType meant = element.isSetLogicalType() ? logical(element.logicalType) : null;
        if (meant == null && element.isSetConverted_type()) {
            meant = converted(element);
        }
        return meant != null && fits(meant, element) ? meant : physical;
    }

    private static @Nullable ArrowType logical(LogicalType logical) {
        if (!logical.isSet()) {
            return null;
        }
        return switch (logical.getSetField()) {
            case STRING, ENUM, JSON -> ArrowType.Utf8.INSTANCE;
            case DECIMAL -> decimal(logical.getDECIMAL().precision, logical.getDECIMAL().scale);
            case DATE -> new ArrowType.Date(DateUnit.DAY);
            case TIME -> time(logical.getTIME());
            case TIMESTAMP -> timestamp(logical.getTIMESTAMP());
            case INTEGER -> new ArrowType.Int(logical.getINTEGER().bitWidth, logical.getINTEGER().isSigned);
            case UNKNOWN -> ArrowType.Null.INSTANCE;
            case FLOAT16 -> HALF;
            default -> null;
        };
    }

    private static @Nullable ArrowType converted(SchemaElement element) {
        return switch (element.converted_type) {
            case UTF8, ENUM, JSON -> ArrowType.Utf8.INSTANCE;
            case DECIMAL -> decimal(element.precision, element.scale);
            case DATE -> new ArrowType.Date(DateUnit.DAY);
            case TIME_MILLIS -> new ArrowType.Time(TimeUnit.MILLISECOND, 32);
            case TIME_MICROS -> new ArrowType.Time(TimeUnit.MICROSECOND, 64);
            case TIMESTAMP_MILLIS -> new ArrowType.Timestamp(TimeUnit.MILLISECOND, UTC);
            case TIMESTAMP_MICROS -> new ArrowType.Timestamp(TimeUnit.MICROSECOND, UTC);
            case INT_8 -> new ArrowType.Int(8, true);
            case INT_16 -> new ArrowType.Int(16, true);
            case UINT_8 -> new ArrowType.Int(8, false);
            case UINT_16 -> new ArrowType.Int(16, false);
            case UINT_32 -> new ArrowType.Int(32, false);
            case UINT_64 -> new ArrowType.Int(64, false);
            case INTERVAL -> new ArrowType.Interval(IntervalUnit.MONTH_DAY_NANO);
            default -> null;
        };
    }

    private static ArrowType decimal(int precision, int scale) {
        return new ArrowType.Decimal(precision, scale, precision > 38 ? 256 : 128);
    }

    private static @Nullable ArrowType time(TimeType time) {
        TimeUnit unit = unit(time.unit);
        return unit == null ? null : new ArrowType.Time(unit, unit == TimeUnit.MILLISECOND ? 32 : 64);
    }

    private static @Nullable ArrowType timestamp(TimestampType timestamp) {
        TimeUnit unit = unit(timestamp.unit);
        return unit == null ? null : new ArrowType.Timestamp(unit, timestamp.isAdjustedToUTC ? UTC : null);
    }

    private static @Nullable TimeUnit unit(org.apache.parquet.format.TimeUnit unit) {
        if (unit.isSetMILLIS()) {
            return TimeUnit.MILLISECOND;
        }
        if (unit.isSetMICROS()) {
            return TimeUnit.MICROSECOND;
        }
        return unit.isSetNANOS() ? TimeUnit.NANOSECOND : null;
    }

    /** Whether the column's physical values can stand for the type. */
    private static boolean fits(ArrowType type, SchemaElement element) {
        Type physical = element.type;
        int fixedWidth = physical == Type.FIXED_LEN_BYTE_ARRAY ? element.type_length : -1;
        return switch (type.getTypeID()) {
            case Null -> true;
            case Utf8, LargeUtf8, Utf8View, Binary, LargeBinary, BinaryView -> physical == Type.BYTE_ARRAY;
            case Decimal ->
                physical == Type.INT32 || physical == Type.INT64 || physical == Type.BYTE_ARRAY || fixedWidth > 0;
            case Int ->
                switch (((ArrowType.Int) type).getBitWidth()) {
                    case 8, 16, 32 -> physical == Type.INT32;
                    case 64 -> physical == Type.INT64;
                    default -> false;
                };
            case Date -> physical == (((ArrowType.Date) type).getUnit() == DateUnit.DAY ? Type.INT32 : Type.INT64);
            case Time -> physical == (((ArrowType.Time) type).getBitWidth() == 32 ? Type.INT32 : Type.INT64);
            case Timestamp, Duration -> physical == Type.INT64;
            case FloatingPoint -> type.equals(HALF) && fixedWidth == 2;
            case Interval -> fixedWidth == 12;
            default -> false;
        };
    }

    /** The type with what Parquet could not say, taken from the writer's Arrow type where that leaves values alone. */
    static ArrowType restore(ArrowType type, ArrowType original, SchemaElement element) {
        if (type instanceof ArrowType.Timestamp stored && original instanceof ArrowType.Timestamp zoned) {
            boolean instant = stored.getTimezone() != null || element.type == Type.INT96;
            return instant && zoned.getTimezone() != null
                    ? new ArrowType.Timestamp(stored.getUnit(), zoned.getTimezone())
                    : type;
        }
        if (type instanceof ArrowType.Decimal stored && original instanceof ArrowType.Decimal wide) {
            return wide.getBitWidth() == 256
                    ? new ArrowType.Decimal(stored.getPrecision(), stored.getScale(), 256)
                    : type;
        }
        boolean bare = switch (original.getTypeID()) {
            case Utf8, LargeUtf8, Utf8View -> type instanceof ArrowType.Utf8 || type instanceof ArrowType.Binary;
            case LargeBinary, BinaryView -> type instanceof ArrowType.Binary;
            case Date, Time, Timestamp, Duration -> type.equals(INT32) || type.equals(INT64);
            case FloatingPoint -> type instanceof ArrowType.FixedSizeBinary;
            default -> false;
        };
        return bare && fits(original, element) ? original : type;
    }
}
