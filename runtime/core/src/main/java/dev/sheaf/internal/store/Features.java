package dev.sheaf.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.List;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Describes stored fields as Hugging Face's features, in the spellings that old versions of datasets know too. */
final class Features {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private Features() {}

    static JsonNode of(Type declared, Field field) {
        Type type = declared.nonNull();
        if (type instanceof CategoryType category && !category.isOpen()) {
            ObjectNode label = JSON.objectNode();
            category.labels().forEach(label.putArray("names")::add);
            return label.put("_type", "ClassLabel");
        } else if (type instanceof TensorType tensor && field.getMetadata().containsKey(Fields.EXTENSION_NAME)) {
            ObjectNode array = JSON.objectNode().set("shape", shape(tensor.storedShape()));
            return array.put("dtype", dtype(Fields.number(tensor.dtype()))).put("_type", "Array" + tensor.rank() + "D");
        } else if (isMedia(type)) {
            return JSON.objectNode().put("_type", ((StructType) type).name());
        } else if (field.getType() instanceof ArrowType.Struct) {
            return struct(type, field);
        } else if (field.getChildren().isEmpty()) {
            return JSON.objectNode().put("dtype", dtype(field.getType())).put("_type", "Value");
        }
        Type element =
                type instanceof ListType list ? list.element() : type instanceof MapType map ? map.entry() : type;
        Field item = field.getChildren().get(0);
        if (item.getType() instanceof ArrowType.Struct && !isMedia(element.nonNull())) {
            // A Sequence of a struct would mean a struct of lists.
            return JSON.arrayNode().add(of(element, item));
        }
        ObjectNode list = JSON.objectNode().set("feature", of(element, item));
        int length = field.getType() instanceof ArrowType.FixedSizeList fixed ? fixed.getListSize() : -1;
        return list.put("length", length).put("_type", "Sequence");
    }

    /** Whether this is a record that has the name and the very columns of a feature that holds an encoded file. */
    private static boolean isMedia(Type type) {
        return type instanceof StructType struct
                && List.of("Image", "Audio").contains(struct.name())
                && struct.members().stream().map(Member::column).toList().equals(List.of("bytes", "path"))
                && struct.members().get(0).type().nonNull() == PlainType.BINARY
                && struct.members().get(1).type().nonNull() == PlainType.TEXT;
    }

    private static ObjectNode struct(Type type, Field field) {
        ObjectNode members = JSON.objectNode();
        for (int i = 0; i < field.getChildren().size(); i++) {
            Field child = field.getChildren().get(i);
            Type member =
                    type instanceof StructType struct ? struct.members().get(i).type() : type;
            if (members.replace(child.getName(), of(member, child)) != null) {
                throw new SchemaException("Hugging Face needs a name for each column, but "
                        + Text.quote(child.getName()) + " names two; rename one, or write another layout");
            }
        }
        return members;
    }

    /** The lengths, with null where one varies. */
    static ArrayNode shape(int[] shape) {
        ArrayNode lengths = JSON.arrayNode();
        for (int length : shape) {
            lengths.add(length == Tensor.ANY ? null : Integer.valueOf(length));
        }
        return lengths;
    }

    /** The name that datasets has for a type with no children. */
    static String dtype(ArrowType type) {
        if (type instanceof ArrowType.Int integer) {
            return (integer.getIsSigned() ? "int" : "uint") + integer.getBitWidth();
        } else if (type instanceof ArrowType.FloatingPoint floating) {
            return switch (floating.getPrecision()) {
                case HALF -> "float16";
                case SINGLE -> "float32";
                case DOUBLE -> "float64";
            };
        } else if (type instanceof ArrowType.Decimal decimal) {
            return "decimal" + decimal.getBitWidth() + "(" + decimal.getPrecision() + ", " + decimal.getScale() + ")";
        } else if (type instanceof ArrowType.Timestamp stamp) {
            String zone = stamp.getTimezone() == null ? "" : ", tz=" + stamp.getTimezone();
            return "timestamp[" + unit(stamp.getUnit()) + zone + "]";
        } else if (type instanceof ArrowType.Time time) {
            return "time" + time.getBitWidth() + "[" + unit(time.getUnit()) + "]";
        } else if (type instanceof ArrowType.Duration duration) {
            return "duration[" + unit(duration.getUnit()) + "]";
        }
        return switch (type.getTypeID()) {
            case Bool -> "bool";
            case Utf8 -> "string";
            case Binary -> "binary";
            case Date -> "date32";
            case Null -> "null";
            default -> throw new IllegalArgumentException("not a stored type: " + type);
        };
    }

    private static String unit(TimeUnit unit) {
        return switch (unit) {
            case SECOND -> "s";
            case MILLISECOND -> "ms";
            case MICROSECOND -> "us";
            case NANOSECOND -> "ns";
        };
    }
}
