package dev.sheaf.spark;

import dev.sheaf.annotations.DType;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructField;

/** Gives Sheaf's types as Spark types that hold their values, with {@link Hints} for the way back. */
final class SparkSchemas {
    /** A schema travels with every task, so a longer vocabulary is left out, unless its order has a meaning. */
    private static final int MOST_LABELS = 1 << 16;

    private static final int MOST_DIGITS = 38;

    private final Nanoseconds nanoseconds;

    private SparkSchemas(Nanoseconds nanoseconds) {
        this.nanoseconds = nanoseconds;
    }

    static org.apache.spark.sql.types.StructType of(StructType type, Nanoseconds nanoseconds) {
        return new SparkSchemas(nanoseconds).struct(type.members());
    }

    private org.apache.spark.sql.types.StructType struct(List<Member> members) {
        return DataTypes.createStructType(members.stream().map(this::field).toList());
    }

    private StructField field(Member member) {
        MetadataBuilder hints = new MetadataBuilder();
        if (member.optional()) {
            hints.putBoolean(Hints.OPTIONAL, true);
        }
        DataType type = type(member.type().nonNull(), hints);
        boolean nullable = member.type() instanceof NullableType
                || (member.type() instanceof TensorType number && number.rank() == 0 && number.missing() != null);
        return new StructField(member.column(), type, nullable, hints.build());
    }

    private DataType type(Type type, MetadataBuilder hints) {
        if (type instanceof TensorType tensor) {
            return tensor(tensor, hints);
        } else if (type instanceof ListType list) {
            return DataTypes.createArrayType(type(list.element().nonNull(), hints));
        } else if (type instanceof MapType map) {
            return DataTypes.createMapType(part(map.key(), Hints.KEYS, hints), part(map.value(), Hints.VALUES, hints));
        } else if (type instanceof StructType struct) {
            return struct(struct.members());
        } else if (type instanceof CategoryType category) {
            return category(category, hints);
        } else if (type instanceof TimeType time) {
            return time(time, hints);
        } else if (type instanceof DecimalType decimal) {
            return decimal(decimal, hints);
        }
        return switch ((PlainType) type) {
            case TEXT -> DataTypes.StringType;
            case BINARY -> DataTypes.BinaryType;
            case NOTHING -> DataTypes.NullType;
            case UUID -> {
                hints.putString(Hints.TYPE, Hints.UUID);
                yield DataTypes.StringType;
            }
            case ZONED -> {
                hints.putString(Hints.TYPE, Hints.ZONED);
                yield struct(List.of(
                        Member.of("instant", TimeType.of(TimeType.Kind.INSTANT)), Member.of("zone", PlainType.TEXT)));
            }
        };
    }

    private DataType part(Type type, String key, MetadataBuilder hints) {
        MetadataBuilder own = new MetadataBuilder();
        DataType part = type(type.nonNull(), own);
        if (!own.build().isEmpty()) {
            hints.putMetadata(key, own.build());
        }
        return part;
    }

    private static DataType tensor(TensorType tensor, MetadataBuilder hints) {
        if (tensor.dtype().isUnsigned() || tensor.dtype() == DType.FLOAT16) {
            hints.putString(Hints.DTYPE, tensor.dtype().name().toLowerCase(Locale.ROOT));
        }
        if (tensor.rank() > 0) {
            hints.putLongArray(
                    Hints.SHAPE,
                    Arrays.stream(tensor.storedShape()).asLongStream().toArray());
        }
        if (!tensor.axes().isEmpty()) {
            hints.putStringArray(Hints.AXES, tensor.storedAxes().toArray(String[]::new));
        }
        if (tensor.unit() != null) {
            hints.putString(Hints.UNIT, tensor.unit());
        }
        DataType type = number(tensor.dtype());
        for (int axis = 0; axis < tensor.rank(); axis++) {
            type = DataTypes.createArrayType(type);
        }
        return type;
    }

    /** The narrowest of Spark's types that holds every value. */
    static DataType number(DType dtype) {
        return switch (dtype) {
            case BOOL -> DataTypes.BooleanType;
            case INT8 -> DataTypes.ByteType;
            case INT16, UINT8 -> DataTypes.ShortType;
            case INT32, UINT16 -> DataTypes.IntegerType;
            case INT64, UINT32 -> DataTypes.LongType;
            case UINT64 -> DataTypes.createDecimalType(20, 0);
            case FLOAT16, FLOAT32 -> DataTypes.FloatType;
            case FLOAT64 -> DataTypes.DoubleType;
        };
    }

    private static DataType category(CategoryType category, MetadataBuilder hints) {
        hints.putString(Hints.TYPE, Hints.CATEGORY);
        if (!category.isOpen() && (category.ordered() || category.labels().size() <= MOST_LABELS)) {
            hints.putStringArray(Hints.LABELS, category.labels().toArray(String[]::new));
            hints.putBoolean(Hints.ORDERED, category.ordered());
        }
        return DataTypes.StringType;
    }

    private DataType time(TimeType time, MetadataBuilder hints) {
        if (time.kind() == TimeType.Kind.DATE) {
            return DataTypes.DateType;
        }
        hints.putLong(Hints.DIGITS, time.digits());
        if (time.zone() != null) {
            hints.putString(Hints.ZONE, time.zone());
        }
        // Spark's own type for a time of day needs a switch that is not on in every release.
        if (time.kind() == TimeType.Kind.TIME || (time.digits() == 9 && nanoseconds == Nanoseconds.LONG)) {
            hints.putString(Hints.NANOSECONDS, time.kind().name().toLowerCase(Locale.ROOT));
            return DataTypes.LongType;
        }
        return switch (time.kind()) {
            case INSTANT -> DataTypes.TimestampType;
            case DATE_TIME -> DataTypes.TimestampNTZType;
            default -> DataTypes.createDayTimeIntervalType();
        };
    }

    /** Where the digits are too many, those before the point come first. A value that needs more is refused. */
    private static DataType decimal(DecimalType decimal, MetadataBuilder hints) {
        int whole = Math.max(0, decimal.precision() - decimal.scale());
        int scale = Math.min(Math.max(0, decimal.scale()), Math.max(MOST_DIGITS - whole, MOST_DIGITS / 2));
        int precision = Math.min(MOST_DIGITS, whole + scale);
        if (precision != decimal.precision() || scale != decimal.scale()) {
            hints.putLongArray(Hints.DECIMAL, new long[] {decimal.precision(), decimal.scale()});
        }
        return DataTypes.createDecimalType(precision, scale);
    }
}
