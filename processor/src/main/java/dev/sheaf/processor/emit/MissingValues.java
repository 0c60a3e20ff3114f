package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.Primitive;
import dev.sheaf.processor.model.Value;
import java.math.BigInteger;
import java.util.Optional;

/** Writes a declared missing value as a Java expression of its component's type. */
final class MissingValues {
    private MissingValues() {}

    static Optional<String> literalOf(Value value, Names names) {
        if (value instanceof Value.Scalar scalar) {
            return Optional.ofNullable(scalar.numbers().missing())
                    .map(text -> number(scalar.numbers().primitive(), text, names));
        } else if (value instanceof Value.CodeCategory category) {
            return Optional.ofNullable(category.missing()).map(text -> number(Primitive.INT, text, names));
        } else if (value instanceof Value.EnumCategory category) {
            return Optional.ofNullable(category.missing()).map(name -> names.of(category.javaType()) + "." + name);
        } else if (value instanceof Value.LabelCategory category) {
            return Optional.ofNullable(category.missing()).map(Literals::of);
        } else if (value instanceof Value.Text text) {
            return Optional.ofNullable(text.missing()).map(Literals::of);
        }
        return Optional.empty();
    }

    private static String number(Primitive primitive, String text, Names names) {
        return switch (primitive) {
            case BOOLEAN -> String.valueOf(Boolean.parseBoolean(text));
            case BYTE, SHORT, CHAR -> "(" + primitive + ") " + new BigInteger(text);
            case INT -> String.valueOf(new BigInteger(text).intValue());
            case LONG -> new BigInteger(text).longValue() + "L";
            case FLOAT, DOUBLE -> names.of(primitive.box()) + ".valueOf(" + Literals.of(text) + ")";
        };
    }
}
