package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Numbers;
import dev.sheaf.processor.model.Primitive;

/** The runtime's classes that generated code names. */
final class Api {
    static final ClassName CODEC = user("Codec");
    static final ClassName COMPONENTS = support("Components");
    static final ClassName NUMBERS = support("Numbers");
    static final ClassName STRUCT_DATA = memory("StructData");

    private Api() {}

    static ClassName user(String name) {
        return new ClassName("dev.sheaf", name);
    }

    static ClassName adapter(String name) {
        return new ClassName("dev.sheaf.adapter", name);
    }

    static ClassName annotations(String name) {
        return new ClassName("dev.sheaf.annotations", name);
    }

    static ClassName column(String name) {
        return new ClassName("dev.sheaf.column", name);
    }

    static ClassName memory(String name) {
        return new ClassName("dev.sheaf.memory", name);
    }

    static ClassName support(String name) {
        return new ClassName("dev.sheaf.support", name);
    }

    /** The constant for these numbers' Java type and stored type. */
    static String constant(Numbers numbers, Names names) {
        String name =
                numbers.primitive() == Primitive.CHAR ? "CHAR" : numbers.dtype().name();
        return names.of(NUMBERS) + "." + name;
    }
}
