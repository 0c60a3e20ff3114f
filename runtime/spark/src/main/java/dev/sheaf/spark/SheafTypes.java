package dev.sheaf.spark;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.UserDefinedType;
import org.jspecify.annotations.Nullable;

/** Gives a Spark schema as a Sheaf type, for one of three uses. {@link Hints} that do not suit a field are ignored. */
enum SheafTypes {
    /** What a file is to hold: the type that the schema was made from. */
    DECLARED,
    /** What Spark's rows hold: its own scalars, with the shapes, axis names and units that binding looks at. */
    GATHERED,
    /** What {@link SheafVector} shows: Spark's own scalars in plain lists, and UUIDs as their bytes. */
    SHOWN;

    StructType of(org.apache.spark.sql.types.StructType schema) {
        return struct(schema, "the DataFrame", "");
    }

    /** What lies under a user-defined type, such as MLlib's vector. */
    static DataType plain(DataType type) {
        return type instanceof UserDefinedType<?> defined ? plain(defined.sqlType()) : type;
    }

    private StructType struct(org.apache.spark.sql.types.StructType schema, String name, String prefix) {
        List<Member> members = new ArrayList<>();
        for (StructField field : schema.fields()) {
            Type type = node(field.dataType(), field.nullable(), field.metadata(), prefix + field.name());
            boolean optional = field.nullable() && Hints.flag(field.metadata(), Hints.OPTIONAL);
            members.add(new Member(field.name(), field.name(), type, optional));
        }
        return new StructType(name, members);
    }

    private Type node(DataType type, boolean nullable, Metadata hints, String path) {
        Type value = value(plain(type), hints, path);
        return nullable || this == GATHERED || value == PlainType.NOTHING ? NullableType.of(value) : value;
    }

    private Type value(DataType type, Metadata hints, String path) {
        if (type instanceof ArrayType array) {
            Type tensor = this == SHOWN ? null : tensor(array, hints, path);
            return tensor != null
                    ? tensor
                    : new ListType(node(array.elementType(), array.containsNull(), hints, path + "[]"));
        } else if (type instanceof org.apache.spark.sql.types.MapType map) {
            return new MapType(
                    value(plain(map.keyType()), Hints.nested(hints, Hints.KEYS), path + "[].key"),
                    node(
                            map.valueType(),
                            map.valueContainsNull(),
                            Hints.nested(hints, Hints.VALUES),
                            path + "[].value"));
        } else if (type instanceof org.apache.spark.sql.types.StructType struct) {
            boolean zoned = Hints.ZONED.equals(Hints.text(hints, Hints.TYPE))
                    && List.of(struct.fieldNames()).equals(List.of("instant", "zone"));
            return zoned && this == DECLARED ? PlainType.ZONED : struct(struct, path, path + ".");
        } else if (type instanceof StringType) {
            return text(hints);
        } else if (type.equals(DataTypes.BinaryType)) {
            return PlainType.BINARY;
        } else if (type.equals(DataTypes.NullType)) {
            return PlainType.NOTHING;
        }
        Type time = time(type, hints);
        return time != null ? time : number(type, hints, path);
    }

    private @Nullable Type tensor(ArrayType array, Metadata hints, String path) {
        int rank = 0;
        DataType element = array;
        for (; element instanceof ArrayType level; rank++) {
            element = plain(level.elementType());
        }
        int[] shape = Hints.numbers(hints, Hints.SHAPE);
        if (rank != shape.length || !(value(element, hints, path) instanceof TensorType number)) {
            return null;
        }
        String[] axes = Hints.texts(hints, Hints.AXES);
        return number.withStoredShape(shape).withAxes(axes.length == rank ? axes : new String[0]);
    }

    private Type text(Metadata hints) {
        String meaning = Hints.text(hints, Hints.TYPE);
        if (Hints.UUID.equals(meaning) && this != GATHERED) {
            return PlainType.UUID;
        }
        return Hints.CATEGORY.equals(meaning) && this == DECLARED
                ? new CategoryType(List.of(Hints.texts(hints, Hints.LABELS)), Hints.flag(hints, Hints.ORDERED))
                : PlainType.TEXT;
    }

    private @Nullable Type time(DataType type, Metadata hints) {
        String counted = type.equals(DataTypes.LongType) ? Hints.text(hints, Hints.NANOSECONDS) : null;
        if (counted != null) {
            return time(TimeType.Kind.valueOf(counted.toUpperCase(Locale.ROOT)), 9, hints);
        } else if (type instanceof org.apache.spark.sql.types.TimeType) {
            return time(TimeType.Kind.TIME, 9, hints);
        } else if (type.equals(DataTypes.TimestampType)) {
            return time(TimeType.Kind.INSTANT, 6, hints);
        } else if (type.equals(DataTypes.TimestampNTZType)) {
            return time(TimeType.Kind.DATE_TIME, 6, hints);
        } else if (type instanceof DayTimeIntervalType) {
            return time(TimeType.Kind.DURATION, 6, hints);
        }
        return type.equals(DataTypes.DateType) ? TimeType.of(TimeType.Kind.DATE) : null;
    }

    private Type time(TimeType.Kind kind, int sparkDigits, Metadata hints) {
        int digits = this == DECLARED && hints.contains(Hints.DIGITS) ? (int) hints.getLong(Hints.DIGITS) : sparkDigits;
        String zone = Objects.requireNonNullElse(Hints.text(hints, Hints.ZONE), "UTC");
        return new TimeType(kind, digits, kind == TimeType.Kind.INSTANT ? zone : null);
    }

    private Type number(DataType type, Metadata hints, String path) {
        String declared = this == DECLARED ? Hints.text(hints, Hints.DTYPE) : null;
        DType found = null;
        for (DType dtype : DType.values()) {
            boolean sparks = !dtype.isUnsigned() && dtype != DType.FLOAT16;
            if (SparkSchemas.number(dtype).equals(type)
                    && (dtype.name().equalsIgnoreCase(declared) || (sparks && found == null))) {
                found = dtype;
            }
        }
        if (found != null) {
            return TensorType.of(found).withUnit(Hints.text(hints, Hints.UNIT));
        }
        if (type instanceof org.apache.spark.sql.types.DecimalType decimal) {
            int[] digits = Hints.numbers(hints, Hints.DECIMAL);
            return this == DECLARED && digits.length == 2
                    ? new DecimalType(digits[0], digits[1])
                    : new DecimalType(decimal.precision(), decimal.scale());
        }
        throw new UnsupportedException("column " + Text.quote(path) + " has Spark's type "
                + Text.printable(type.simpleString()) + ", which Sheaf lacks; cast it to another, or drop it");
    }
}
