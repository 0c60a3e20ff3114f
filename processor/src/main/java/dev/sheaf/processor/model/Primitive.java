package dev.sheaf.processor.model;

import dev.sheaf.annotations.DType;
import java.util.List;
import java.util.Locale;

/** A primitive type, with the column that stacks it and the types that can store it. */
public enum Primitive implements JavaType {
    BOOLEAN("Boolean", "BooleanTensor"),
    BYTE("Byte", "ByteTensor"),
    SHORT("Short", "ShortTensor"),
    CHAR("Character", "ShortTensor"),
    INT("Integer", "IntTensor"),
    LONG("Long", "LongTensor"),
    FLOAT("Float", "FloatTensor"),
    DOUBLE("Double", "DoubleTensor");

    private final String box;
    private final String tensor;

    Primitive(String box, String tensor) {
        this.box = box;
        this.tensor = tensor;
    }

    public ClassName box() {
        return new ClassName("java.lang", box);
    }

    /** The stored types that suit it. The first is its own. */
    public List<DType> dtypes() {
        return switch (this) {
            case BOOLEAN -> List.of(DType.BOOL);
            case BYTE -> List.of(DType.INT8, DType.UINT8);
            case SHORT -> List.of(DType.INT16, DType.UINT16);
            case CHAR -> List.of(DType.UINT16);
            case INT -> List.of(DType.INT32, DType.UINT32);
            case LONG -> List.of(DType.INT64, DType.UINT64);
            case FLOAT -> List.of(DType.FLOAT32, DType.FLOAT16);
            case DOUBLE -> List.of(DType.FLOAT64);
        };
    }

    /** The keyword with a capital, as in {@code Float}. */
    public String title() {
        return Words.capitalized(toString());
    }

    /** The class of its tensors. */
    public ClassName tensor() {
        return new ClassName("dev.sheaf.column", tensor);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
