package dev.sheaf.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.sheaf.processor.model.Dtype;
import dev.sheaf.processor.model.Numbers;

/** The runtime's classes that generated code names. */
final class Api {
    static final ClassName CODEC = user("Codec");
    static final ClassName ADAPTER = adapter("Adapter");
    static final ClassName CODE_ADAPTER = adapter("CodeAdapter");
    static final ClassName TENSOR_TYPE = ClassName.get("dev.sheaf.type", "TensorType");

    private Api() {}

    static ClassName user(String name) {
        return ClassName.get("dev.sheaf", name);
    }

    static ClassName adapter(String name) {
        return ClassName.get("dev.sheaf.adapter", name);
    }

    static ClassName annotations(String name) {
        return ClassName.get("dev.sheaf.annotations", name);
    }

    static ClassName column(String name) {
        return ClassName.get("dev.sheaf.column", name);
    }

    static ClassName memory(String name) {
        return ClassName.get("dev.sheaf.memory", name);
    }

    static ClassName support(String name) {
        return ClassName.get("dev.sheaf.support", name);
    }

    /** The constant that moves these numbers between arrays and buffers. */
    static CodeBlock element(Numbers numbers) {
        String name =
                numbers.dtype() == Dtype.FLOAT16 ? "HALF" : numbers.primitive().name();
        return CodeBlock.of("$T.$L", memory("Element"), name);
    }
}
