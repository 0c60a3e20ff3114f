package dev.sheaf.processor.emit;

import dev.sheaf.annotations.DType;
import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Numbers;

/** The runtime's classes that generated code names. */
final class Api {
    static final ClassName CODEC = user("Codec");
    static final ClassName COMPONENTS = support("Components");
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

    /** The constant that moves these numbers between arrays and buffers. */
    static String element(Numbers numbers, Names names) {
        String name =
                numbers.dtype() == DType.FLOAT16 ? "HALF" : numbers.primitive().name();
        return names.of(memory("Element")) + "." + name;
    }
}
