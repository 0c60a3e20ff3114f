package dev.sheaf.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Locale;

/** A primitive type, with the column that stacks it and the types that can store it. */
public enum Primitive {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE;

    public TypeName type() {
        return switch (this) {
            case BOOLEAN -> TypeName.BOOLEAN;
            case BYTE -> TypeName.BYTE;
            case SHORT -> TypeName.SHORT;
            case CHAR -> TypeName.CHAR;
            case INT -> TypeName.INT;
            case LONG -> TypeName.LONG;
            case FLOAT -> TypeName.FLOAT;
            case DOUBLE -> TypeName.DOUBLE;
        };
    }

    /** The stored types that suit it. The first is its own. */
    public List<Dtype> dtypes() {
        return switch (this) {
            case BOOLEAN -> List.of(Dtype.BOOL);
            case BYTE -> List.of(Dtype.INT8, Dtype.UINT8);
            case SHORT -> List.of(Dtype.INT16, Dtype.UINT16);
            case CHAR -> List.of(Dtype.UINT16);
            case INT -> List.of(Dtype.INT32, Dtype.UINT32);
            case LONG -> List.of(Dtype.INT64, Dtype.UINT64);
            case FLOAT -> List.of(Dtype.FLOAT32, Dtype.FLOAT16);
            case DOUBLE -> List.of(Dtype.FLOAT64);
        };
    }

    /** The keyword with a capital, as in {@code Float}. */
    public String title() {
        return Words.capitalized(toString());
    }

    /** The class of its tensors. */
    public ClassName tensor() {
        return ClassName.get("dev.sheaf.column", (this == CHAR ? SHORT : this).title() + "Tensor");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
