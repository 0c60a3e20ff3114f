package dev.sheaf.processor.model;

import java.util.List;

/** A Java type as source code names it. */
public sealed interface JavaType permits Primitive, ClassName, JavaType.Array, JavaType.Generic {
    /** The type as a type argument. */
    default JavaType boxed() {
        return this instanceof Primitive primitive ? primitive.box() : this;
    }

    /** An array. */
    record Array(JavaType element) implements JavaType {
        @Override
        public String toString() {
            return element + "[]";
        }
    }

    /** A class with type arguments. */
    record Generic(ClassName raw, List<JavaType> arguments) implements JavaType {}
}
