package dev.sheaf.internal.bind;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Decimal;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Features;
import dev.sheaf.internal.folder.Json;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** A file's field, with what its metadata and its Hugging Face feature say about it. Equal only to itself. */
final class Stored {
    /** What the widest decimal holds. */
    static final int MOST_DIGITS = 76;

    /** Rescaling by more places than this would take time that no real decimal needs. */
    private static final int LARGEST_SCALE = 1000;

    private final Field field;
    private final JsonNode feature;
    private final @Nullable String unit;
    private final List<Stored> children;

    private Stored(Field field, JsonNode feature, @Nullable String outerUnit) {
        this.field = field;
        this.feature = feature;
        this.unit = field.getMetadata().getOrDefault("sheaf:unit", outerUnit);
        // A tensor's unit stands on its outer field, and reaches the numbers through lists.
        boolean passesUnit = !isStruct() || !extension().isEmpty();
        this.children = new ArrayList<>(field.getChildren().size());
        for (Field child : field.getChildren()) {
            JsonNode own = isStruct() ? Features.member(feature, nameOf(child)) : Features.element(feature);
            children.add(new Stored(child, own, passesUnit ? unit : null));
        }
    }

    /** A file's columns, as one struct. */
    static Stored root(Schema schema, String file) {
        Field all = new Field("", FieldType.notNullable(ArrowType.Struct.INSTANCE), schema.getFields());
        return new Stored(all, Features.of(schema, file), null);
    }

    /** A column, without its feature. */
    static Stored bare(Field column) {
        return new Stored(column, Json.NOTHING, null);
    }

    /** This field as the element of a plain list. */
    Stored inList() {
        Field list = new Field(name(), FieldType.notNullable(ArrowType.List.INSTANCE), List.of(field));
        return new Stored(list, Features.listOf(feature), unit);
    }

    private static String nameOf(Field field) {
        return Objects.requireNonNullElse(field.getName(), "");
    }

    String name() {
        return nameOf(field);
    }

    ArrowType type() {
        return field.getType() instanceof ArrowType.ExtensionType known ? known.storageType() : field.getType();
    }

    boolean isNullable() {
        return field.isNullable();
    }

    List<Stored> children() {
        return children;
    }

    /** The element of a list, or the entry of a map. */
    Stored element() {
        return children.get(0);
    }

    JsonNode feature() {
        return feature;
    }

    @Nullable
    String unit() {
        return unit;
    }

    /** A value of the field's metadata, or the empty string. */
    String metadata(String key) {
        return Objects.requireNonNullElse(field.getMetadata().get(key), "");
    }

    String extension() {
        return field.getType() instanceof ArrowType.ExtensionType known
                ? known.extensionName()
                : metadata("ARROW:extension:name");
    }

    boolean isStruct() {
        return type() instanceof ArrowType.Struct;
    }

    boolean isNull() {
        return type() instanceof ArrowType.Null;
    }

    boolean isMap() {
        return type() instanceof ArrowType.Map && holdsPairs();
    }

    boolean holdsPairs() {
        return isList() && element().isStruct() && element().children.size() == 2;
    }

    /** Maps are lists too. */
    boolean isList() {
        return switch (type().getTypeID()) {
            case List, LargeList, ListView, LargeListView, FixedSizeList, Map -> children.size() == 1;
            default -> false;
        };
    }

    /** The length of each list, or {@code Tensor.ANY}. */
    int listLength() {
        return type() instanceof ArrowType.FixedSizeList fixed ? fixed.getListSize() : Tensor.ANY;
    }

    boolean isText() {
        return switch (type().getTypeID()) {
            case Utf8, LargeUtf8, Utf8View -> true;
            default -> false;
        };
    }

    /** Text or binary. */
    boolean isBytes() {
        return switch (type().getTypeID()) {
            case Binary, LargeBinary, BinaryView, FixedSizeBinary -> true;
            default -> isText();
        };
    }

    boolean isTextDictionary() {
        return field.getDictionary() != null && isText();
    }

    boolean isOrdered() {
        return field.getDictionary() != null && field.getDictionary().isOrdered();
    }

    /** The type of a number or boolean. */
    @Nullable
    DType dtype() {
        if (type() instanceof ArrowType.Int integer) {
            return switch (integer.getBitWidth()) {
                case 8 -> integer.getIsSigned() ? DType.INT8 : DType.UINT8;
                case 16 -> integer.getIsSigned() ? DType.INT16 : DType.UINT16;
                case 32 -> integer.getIsSigned() ? DType.INT32 : DType.UINT32;
                case 64 -> integer.getIsSigned() ? DType.INT64 : DType.UINT64;
                default -> null;
            };
        }
        if (type() instanceof ArrowType.FloatingPoint floating) {
            return switch (floating.getPrecision()) {
                case HALF -> DType.FLOAT16;
                case SINGLE -> DType.FLOAT32;
                case DOUBLE -> DType.FLOAT64;
            };
        }
        return type() instanceof ArrowType.Bool ? DType.BOOL : null;
    }

    @Nullable
    DecimalType decimal() {
        return type() instanceof ArrowType.Decimal decimal
                        && Math.abs((long) decimal.getScale()) <= LARGEST_SCALE
                        && decimal.getPrecision() > 0
                        && decimal.getPrecision() <= MOST_DIGITS
                ? new DecimalType(decimal.getPrecision(), decimal.getScale())
                : null;
    }

    /** The names of a ClassLabel's codes. */
    @Nullable
    List<String> classLabels() {
        return type() instanceof ArrowType.Int ? Features.classLabels(feature) : null;
    }

    /** The name of the first type, here or below, that Sheaf cannot read. */
    @Nullable
    String unsupported() {
        return switch (type().getTypeID()) {
            case Union -> "union";
            case RunEndEncoded -> "run-end encoding";
            case Interval -> "interval";
            case Decimal -> decimal() == null ? "decimal outside 1 to 76 digits or a scale of " + LARGEST_SCALE : null;
            default ->
                children.stream()
                        .map(Stored::unsupported)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
        };
    }

    /** The type, for messages. */
    @Override
    public String toString() {
        if (isStruct()) {
            return "struct of " + Text.list(children.stream().map(Stored::name).toList());
        }
        if (isList()) {
            return (isMap() ? "map<" : "list<") + element() + (listLength() < 0 ? ">" : ">[" + listLength() + "]");
        }
        if (isBytes()) {
            return isTextDictionary() ? "dictionary of strings" : isText() ? "string" : "binary";
        }
        DType dtype = dtype();
        if (dtype != null) {
            return classLabels() == null ? TensorType.of(dtype).withUnit(unit).toString() : "ClassLabel";
        }
        Type known = type() instanceof ArrowType.Decimal ? decimal() : TimeBinder.typeOf(this);
        return known != null ? known.toString() : Objects.requireNonNullElse(unsupported(), "null");
    }
}
