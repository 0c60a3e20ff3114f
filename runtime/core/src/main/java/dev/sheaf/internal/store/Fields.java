package dev.sheaf.internal.store;

import dev.sheaf.annotations.DType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;

/** Makes Arrow fields. */
final class Fields {
    static final String EXTENSION_NAME = "ARROW:extension:name";
    static final String EXTENSION_METADATA = "ARROW:extension:metadata";
    /** Names the type that a field of another type stands for. */
    static final String SHEAF_TYPE = "sheaf:type";
    /** The name of a list's child, which is always nullable: pyarrow and datasets drop metadata otherwise. */
    static final String ITEM = "item";

    private Fields() {}

    static Field of(String name, boolean nullable, ArrowType type, Field... children) {
        return new Field(name, new FieldType(nullable, type, null), List.of(children));
    }

    /** The field with one more entry in its metadata. */
    static Field with(Field field, String key, String value) {
        Map<String, String> metadata = new LinkedHashMap<>(field.getMetadata());
        metadata.put(key, value);
        return new Field(
                field.getName(),
                new FieldType(field.isNullable(), field.getType(), field.getDictionary(), metadata),
                field.getChildren());
    }

    static Field extension(Field storage, String name, String metadata) {
        return with(with(storage, EXTENSION_NAME, name), EXTENSION_METADATA, metadata);
    }

    static ArrowType number(DType dtype) {
        return switch (dtype) {
            case BOOL -> ArrowType.Bool.INSTANCE;
            case FLOAT16 -> new ArrowType.FloatingPoint(FloatingPointPrecision.HALF);
            case FLOAT32 -> new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE);
            case FLOAT64 -> new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE);
            default -> new ArrowType.Int(8 * dtype.bytes(), !dtype.isUnsigned());
        };
    }
}
