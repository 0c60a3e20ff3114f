package dev.sheaf.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.sheaf.processor.model.Value.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Writes the loops over a tensor's nested arrays. The order is settled here, in the strides. */
final class TensorLoops {
    private static final ClassName AXES = Api.support("Axes");

    private final Tensor tensor;
    private final int last;

    TensorLoops(Tensor tensor) {
        this.tensor = tensor;
        this.last = tensor.shape().size() - 1;
    }

    MethodSpec writer(String name) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addParameter(tensor.javaType(), "value")
                .addParameter(int[].class, "shape")
                .addParameter(Api.memory("FlatBuilder"), "out")
                .addParameter(TypeName.INT, "at");
        for (int axis = 0; axis < last; axis++) {
            method.addStatement("$T.check($L, $L, $L)", AXES, array(axis), axis, length(axis));
            beginLoop(method, axis);
        }
        method.addStatement(
                "$T.put($L, $L, $L, $L, out,$W$L, $L)",
                AXES,
                Api.element(tensor.numbers()),
                array(last),
                last,
                length(last),
                position(),
                stride(last));
        return endLoops(method).build();
    }

    MethodSpec reader(String name) {
        String outer = IntStream.range(0, last)
                .mapToObj(axis -> "[" + length(axis) + "]")
                .collect(Collectors.joining());
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(tensor.javaType())
                .addParameter(int[].class, "shape")
                .addParameter(Api.memory("FlatData"), "in")
                .addParameter(TypeName.INT, "at")
                .addStatement("$T value = new $T$L[]", tensor.javaType(), tensor.arrayType(0), outer);
        for (int axis = 0; axis < last; axis++) {
            beginLoop(method, axis);
        }
        method.addStatement(
                "$L = $L.get(in,$W$L, $L, $L)",
                array(last),
                Api.element(tensor.numbers()),
                position(),
                stride(last),
                length(last));
        return endLoops(method).addStatement("return value").build();
    }

    private void beginLoop(MethodSpec.Builder method, int axis) {
        method.beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", index(axis), length(axis));
    }

    private MethodSpec.Builder endLoops(MethodSpec.Builder method) {
        for (int axis = 0; axis < last; axis++) {
            method.endControlFlow();
        }
        return method;
    }

    private String index(int axis) {
        return last <= 3 ? String.valueOf("ijk".charAt(axis)) : "i" + axis;
    }

    /** The array that runs along an axis, inside the loops over the axes before it. */
    private String array(int axis) {
        return IntStream.range(0, axis)
                .mapToObj(outer -> "[" + index(outer) + "]")
                .collect(Collectors.joining("", "value", ""));
    }

    private String length(int axis) {
        int length = tensor.shape().get(axis);
        return length == Tensor.ANY ? "shape[" + axis + "]" : Integer.toString(length);
    }

    /** Where the innermost array starts. */
    private String position() {
        return IntStream.range(0, last)
                .mapToObj(axis -> " + " + index(axis) + (stride(axis).equals("1") ? "" : " * " + stride(axis)))
                .collect(Collectors.joining("", "at", ""));
    }

    /** The product of the axes that vary faster in memory. */
    private String stride(int axis) {
        int from = tensor.columnMajor() ? 0 : axis + 1;
        int to = tensor.columnMajor() ? axis : last + 1;
        List<String> factors = new ArrayList<>();
        int fixed = 1;
        for (int faster = from; faster < to; faster++) {
            if (tensor.shape().get(faster) == Tensor.ANY) {
                factors.add(length(faster));
            } else {
                fixed *= tensor.shape().get(faster);
            }
        }
        if (fixed > 1 || factors.isEmpty()) {
            factors.add(Integer.toString(fixed));
        }
        return String.join(" * ", factors);
    }
}
