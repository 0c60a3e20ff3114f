package dev.sheaf.parquet;

import dev.sheaf.annotations.Decimal;
import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.memory.Utf8;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.Float16Type;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.ListType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MapType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.MilliSeconds;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.NullType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.UUIDType;

/** Maps an Arrow schema to Parquet's, in the standard shapes and with the older annotations beside the newer. */
final class SchemaWriter {
    /** One field on the way to a column: which child of its parent it is, and where it lies. */
    record Step(int index, Field field, Levels levels) {}

    /** A Parquet column. The last step is the leaf. */
    record Column(List<String> path, List<Step> steps, SchemaElement element) {
        Step leaf() {
            return steps.get(steps.size() - 1);
        }
    }

    private final List<SchemaElement> elements = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private final Deque<String> path = new ArrayDeque<>();
    private final Deque<Step> steps = new ArrayDeque<>();

    SchemaWriter(Schema schema) {
        List<Field> fields = schema.getFields();
        elements.add(new SchemaElement("schema").setNum_children(fields.size()));
        for (int i = 0; i < fields.size(); i++) {
            add(i, fields.get(i), fields.get(i).getName(), Levels.ROOT);
        }
    }

    List<SchemaElement> elements() {
        return elements;
    }

    List<Column> columns() {
        return columns;
    }

    private void add(int index, Field field, String name, Levels outer) {
        Levels levels = field.isNullable() ? outer.optional() : outer;
        SchemaElement element =
                enter(name, field.isNullable() ? FieldRepetitionType.OPTIONAL : FieldRepetitionType.REQUIRED);
        steps.addLast(new Step(index, field, levels));
        List<Field> children = field.getChildren();
        if (field.getDictionary() != null && !children.isEmpty()) {
            throw unsupported("a dictionary of " + field.getType());
        }
        switch (field.getType().getTypeID()) {
            case Struct -> {
                if (children.isEmpty()) {
                    throw unsupported("a struct with no fields");
                }
                element.setNum_children(children.size());
                for (int i = 0; i < children.size(); i++) {
                    add(i, children.get(i), children.get(i).getName(), levels);
                }
            }
            case List, FixedSizeList -> {
                annotate(element.setNum_children(1), LogicalType.LIST(new ListType()), ConvertedType.LIST);
                enter("list", FieldRepetitionType.REPEATED).setNum_children(1);
                add(0, children.get(0), "element", levels.repeated());
                path.removeLast();
            }
            case Map -> {
                annotate(element.setNum_children(1), LogicalType.MAP(new MapType()), ConvertedType.MAP);
                enter("key_value", FieldRepetitionType.REPEATED).setNum_children(2);
                Field entries = children.get(0);
                steps.addLast(new Step(0, entries, levels.repeated()));
                add(0, entries.getChildren().get(0), "key", levels.repeated());
                add(1, entries.getChildren().get(1), "value", levels.repeated());
                steps.removeLast();
                path.removeLast();
            }
            default -> {
                describeLeaf(field, element);
                columns.add(new Column(List.copyOf(path), List.copyOf(steps), element));
            }
        }
        steps.removeLast();
        path.removeLast();
    }

    private SchemaElement enter(String name, FieldRepetitionType repetition) {
        path.addLast(name);
        if (path.size() > Levels.DEEPEST) {
            throw new LimitException("column " + Text.quote(path.getFirst()) + " nests deeper than the limit of "
                    + Levels.DEEPEST + " Parquet groups");
        }
        SchemaElement element = new SchemaElement(name).setRepetition_type(repetition);
        elements.add(element);
        return element;
    }

    private void describeLeaf(Field field, SchemaElement element) {
        ArrowType type = field.getType();
        switch (type.getTypeID()) {
            case Null -> element.setType(Type.INT32).setLogicalType(LogicalType.UNKNOWN(new NullType()));
            case Bool -> element.setType(Type.BOOLEAN);
            case Int -> integer((ArrowType.Int) type, element);
            case FloatingPoint -> floating((ArrowType.FloatingPoint) type, element);
            case Utf8 ->
                annotate(element.setType(Type.BYTE_ARRAY), LogicalType.STRING(new StringType()), ConvertedType.UTF8);
            case Binary -> element.setType(Type.BYTE_ARRAY);
            case FixedSizeBinary -> {
                fixed(element, ((ArrowType.FixedSizeBinary) type).getByteWidth());
                if ("arrow.uuid".equals(field.getMetadata().get(ArrowType.ExtensionType.EXTENSION_METADATA_KEY_NAME))) {
                    element.setLogicalType(LogicalType.UUID(new UUIDType()));
                }
            }
            case Decimal -> decimal((ArrowType.Decimal) type, element);
            case Date -> {
                if (((ArrowType.Date) type).getUnit() != DateUnit.DAY) {
                    throw unsupported("date64");
                }
                annotate(element.setType(Type.INT32), LogicalType.DATE(new DateType()), ConvertedType.DATE);
            }
            case Time -> {
                ArrowType.Time time = (ArrowType.Time) type;
                element.setType(time.getBitWidth() == 32 ? Type.INT32 : Type.INT64);
                element.setLogicalType(LogicalType.TIME(new TimeType(false, unit(time.getUnit()))));
            }
            case Timestamp -> timestamp((ArrowType.Timestamp) type, element);
            case Duration -> element.setType(Type.INT64);
            default -> throw unsupported(type.toString());
        }
    }

    private static void integer(ArrowType.Int type, SchemaElement element) {
        int bits = type.getBitWidth();
        element.setType(bits == 64 ? Type.INT64 : Type.INT32);
        if (bits < 32 || !type.getIsSigned()) {
            annotate(
                    element,
                    LogicalType.INTEGER(new IntType((byte) bits, type.getIsSigned())),
                    ConvertedType.valueOf((type.getIsSigned() ? "INT_" : "UINT_") + bits));
        }
    }

    private static void floating(ArrowType.FloatingPoint type, SchemaElement element) {
        switch (type.getPrecision()) {
            case HALF -> fixed(element, 2).setLogicalType(LogicalType.FLOAT16(new Float16Type()));
            case SINGLE -> element.setType(Type.FLOAT);
            case DOUBLE -> element.setType(Type.DOUBLE);
        }
    }

    private static void decimal(ArrowType.Decimal type, SchemaElement element) {
        int least = BigInteger.TEN.pow(type.getPrecision()).bitLength() / 8 + 1;
        // DuckDB 1.5 misreads decimals above 38 digits unless they are whole words.
        int bytes = type.getPrecision() > 38 ? (least + 7) / 8 * 8 : least;
        fixed(element, bytes).setPrecision(type.getPrecision()).setScale(type.getScale());
        annotate(
                element,
                LogicalType.DECIMAL(new DecimalType(type.getScale(), type.getPrecision())),
                ConvertedType.DECIMAL);
    }

    private static void timestamp(ArrowType.Timestamp type, SchemaElement element) {
        boolean instant = type.getTimezone() != null && !type.getTimezone().isEmpty();
        element.setType(Type.INT64)
                .setLogicalType(LogicalType.TIMESTAMP(new TimestampType(instant, unit(type.getUnit()))));
        if (instant && type.getUnit() != TimeUnit.NANOSECOND) {
            element.setConverted_type(
                    type.getUnit() == TimeUnit.MICROSECOND
                            ? ConvertedType.TIMESTAMP_MICROS
                            : ConvertedType.TIMESTAMP_MILLIS);
        }
    }

    /** Parquet has no seconds. {@link PlainWriter} scales them. */
    private static org.apache.parquet.format.TimeUnit unit(TimeUnit unit) {
        return switch (unit) {
            case SECOND, MILLISECOND -> org.apache.parquet.format.TimeUnit.MILLIS(new MilliSeconds());
            case MICROSECOND -> org.apache.parquet.format.TimeUnit.MICROS(new MicroSeconds());
            case NANOSECOND -> org.apache.parquet.format.TimeUnit.NANOS(new NanoSeconds());
        };
    }

    private static SchemaElement fixed(SchemaElement element, int width) {
        return element.setType(Type.FIXED_LEN_BYTE_ARRAY).setType_length(width);
    }

    private static void annotate(SchemaElement element, LogicalType logical, ConvertedType converted) {
        element.setLogicalType(logical).setConverted_type(converted);
    }

    private UnsupportedException unsupported(String type) {
        return new UnsupportedException("column " + Text.quote(String.join(".", path)) + ": Parquet cannot hold "
                + Text.printable(type) + "; write an Arrow file");
    }
}
