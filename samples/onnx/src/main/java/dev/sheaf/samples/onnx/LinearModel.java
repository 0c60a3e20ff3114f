package dev.sheaf.samples.onnx;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import dev.sheaf.column.FloatTensor;

/** A linear classifier as an ONNX file. The numbers are the field numbers of {@code onnx.proto}. */
final class LinearModel {
    private static final int FLOAT = 1;
    private static final int INT64 = 7;

    private LinearModel() {}

    /** From {@code image}, of shape (n, 8, 8), to {@code digit}, of shape (n). */
    static byte[] export(FloatTensor weights, FloatTensor biases) {
        UnknownFieldSet graph = message(
                1, message(1, "image", 2, "pixels", 4, "Flatten"),
                1, message(1, "pixels", 1, "weights", 1, "biases", 2, "scores", 4, "Gemm", 5, attribute("transB", 1)),
                1, message(1, "scores", 2, "digit", 4, "ArgMax", 5, attribute("axis", 1), 5, attribute("keepdims", 0)),
                2, "digits",
                5, message(1, weights.shape()[0], 1, weights.shape()[1], 2, FLOAT, 8, "weights", 9, weights),
                5, message(1, biases.size(), 2, FLOAT, 8, "biases", 9, biases),
                11, value("image", FLOAT, message(1, message(2, "n"), 1, message(1, 8), 1, message(1, 8))),
                12, value("digit", INT64, message(1, message(2, "n"))));
        return message(1, 8, 7, graph, 8, message(2, 17)).toByteArray();
    }

    private static UnknownFieldSet attribute(String name, int value) {
        return message(1, name, 3, value, 20, 2);
    }

    private static UnknownFieldSet value(String name, int elementType, UnknownFieldSet shape) {
        return message(1, name, 2, message(1, message(1, elementType, 2, shape)));
    }

    /** Takes pairs of a field's number and its value. */
    private static UnknownFieldSet message(Object... fields) {
        UnknownFieldSet.Builder message = UnknownFieldSet.newBuilder();
        for (int i = 0; i < fields.length; i += 2) {
            int number = (Integer) fields[i];
            Object value = fields[i + 1];
            if (value instanceof Integer whole) {
                message.mergeVarintField(number, whole);
            } else if (value instanceof String text) {
                message.mergeLengthDelimitedField(number, ByteString.copyFromUtf8(text));
            } else if (value instanceof FloatTensor tensor) {
                message.mergeLengthDelimitedField(number, ByteString.copyFrom(tensor.buffer()));
            } else {
                message.mergeLengthDelimitedField(number, ((UnknownFieldSet) value).toByteString());
            }
        }
        return message.build();
    }
}
