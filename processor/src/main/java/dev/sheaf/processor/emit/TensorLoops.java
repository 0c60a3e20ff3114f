package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.Value.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the loops over a tensor's nested arrays. The order is settled here, in the strides. */
final class TensorLoops {
    private final Tensor tensor;
    private final int last;
    private final Names names;
    private final Code code;

    TensorLoops(Tensor tensor, Names names, Code code) {
        this.tensor = tensor;
        this.last = tensor.shape().size() - 1;
        this.names = names;
        this.code = code;
    }

    void writer(String name) {
        String check = names.of(Api.NUMBERS) + ".checkAxis";
        code.gap()
                .open("private static void " + name + "(" + names.of(tensor.javaType()) + " value, int[] shape, "
                        + names.of(Api.memory("FlatBuilder")) + " out, int at)");
        for (int axis = 0; axis < last; axis++) {
            code.line(Code.call(check, array(axis), String.valueOf(axis), length(axis)) + ";");
            openLoop(axis);
        }
        String put = Api.constant(tensor.numbers(), names) + ".put";
        String axis = String.valueOf(last);
        code.line(Code.call(put, array(last), axis, length(last), "out", position(), stride(last)) + ";");
        closeLoops().close();
    }

    void reader(String name) {
        String type = names.of(tensor.javaType());
        StringBuilder outer = new StringBuilder();
        for (int axis = 0; axis < last; axis++) {
            outer.append('[').append(length(axis)).append(']');
        }
        code.gap()
                .open("private static " + type + " " + name + "(int[] shape, " + names.of(Api.memory("FlatData"))
                        + " in, int at)")
                .line(type + " value = new " + tensor.numbers().primitive() + outer + "[];");
        for (int axis = 0; axis < last; axis++) {
            openLoop(axis);
        }
        String get = Api.constant(tensor.numbers(), names) + ".get";
        code.line(array(last) + " = " + Code.call(get, "in", position(), stride(last), length(last)) + ";");
        closeLoops().line("return value;").close();
    }

    private void openLoop(int axis) {
        String index = index(axis);
        code.open("for (int " + index + " = 0; " + index + " < " + length(axis) + "; " + index + "++)");
    }

    private Code closeLoops() {
        for (int axis = 0; axis < last; axis++) {
            code.close();
        }
        return code;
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
