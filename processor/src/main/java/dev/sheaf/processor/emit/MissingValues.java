package dev.sheaf.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.Primitive;
import dev.sheaf.processor.model.Value;
import java.math.BigInteger;
import java.util.Optional;

/** Writes a declared missing value as a Java expression of its component's type. */
final class MissingValues {
    private MissingValues() {}

    static Optional<CodeBlock> literalOf(Value value) {
        if (value instanceof Value.Scalar scalar) {
            return Optional.ofNullable(scalar.numbers().missing())
                    .map(text -> number(scalar.numbers().primitive(), text));
        } else if (value instanceof Value.CodeCategory category) {
            return Optional.ofNullable(category.missing()).map(text -> number(Primitive.INT, text));
        } else if (value instanceof Value.EnumCategory category) {
            return Optional.ofNullable(category.missing())
                    .map(name -> CodeBlock.of("$T.$N", category.javaType(), name));
        } else if (value instanceof Value.LabelCategory category) {
            return Optional.ofNullable(category.missing()).map(MissingValues::string);
        } else if (value instanceof Value.Text text) {
            return Optional.ofNullable(text.missing()).map(MissingValues::string);
        }
        return Optional.empty();
    }

    private static CodeBlock string(String text) {
        return CodeBlock.of("$L", Literals.of(text));
    }

    private static CodeBlock number(Primitive primitive, String text) {
        return switch (primitive) {
            case BOOLEAN -> CodeBlock.of("$L", Boolean.parseBoolean(text));
            case BYTE -> CodeBlock.of("(byte) $L", new BigInteger(text));
            case SHORT -> CodeBlock.of("(short) $L", new BigInteger(text));
            case CHAR -> CodeBlock.of("(char) $L", new BigInteger(text));
            case INT -> CodeBlock.of("$L", new BigInteger(text).intValue());
            case LONG -> CodeBlock.of("$LL", new BigInteger(text).longValue());
            case FLOAT, DOUBLE ->
                CodeBlock.of("$T.valueOf($L)", primitive.type().box(), Literals.of(text));
        };
    }
}
