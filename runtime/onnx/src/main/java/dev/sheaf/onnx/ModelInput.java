package dev.sheaf.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.TensorInfo;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.BooleanTensor;
import dev.sheaf.column.CategoryColumn;
import dev.sheaf.column.Column;
import dev.sheaf.column.LabelColumn;
import dev.sheaf.column.QuantityColumn;
import dev.sheaf.column.Storage;
import dev.sheaf.column.StringColumn;
import dev.sheaf.column.TensorColumn;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.type.TensorType;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One input of a model, and what it takes from a column. */
record ModelInput(String name, TensorInfo info) {
    /** The column as numbers or strings. A category gives its labels or its codes, whichever the input takes. */
    private Column<?> plain(Column<?> column) {
        boolean takesText = info.type == OnnxJavaType.STRING;
        if (column instanceof QuantityColumn<?> quantity) {
            return quantity.values();
        } else if (column instanceof LabelColumn labels && takesText) {
            return labels.toStrings();
        } else if (column instanceof CategoryColumn<?> category) {
            // ONNX reads the code -1 as the last row of an embedding.
            requirePresent(category.present());
            return takesText
                    ? category.toStrings()
                    : category.codes().cast(info.type == OnnxJavaType.INT64 ? DType.INT64 : DType.INT32);
        }
        return column;
    }

    private void requirePresent(BooleanTensor present) {
        if (present.count() < present.size()) {
            throw new BadValueException("expected a value for the model's input, found null; use fillNull first")
                    .within(name)
                    .at("", present.toList().indexOf(false));
        }
    }

    OnnxTensor feed(Column<?> column) throws OrtException {
        Column<?> plain = plain(column);
        if (plain instanceof StringColumn strings) {
            requirePresent(strings.present());
            return OnnxTensor.createTensor(
                    OrtEnvironment.getEnvironment(), strings.toList().toArray(new String[0]), new long[] {strings.size()
                    });
        }
        return OnnxTensors.toOnnx((TensorColumn<?, ?, ?>) plain);
    }

    /** What is wrong with a column of no rows as this input, if anything. */
    @Nullable
    String mismatch(Column<?> empty) {
        Column<?> plain = plain(empty);
        if (plain instanceof StringColumn) {
            return info.type == OnnxJavaType.STRING && fits(new int[1]) ? null : found("strings of shape (ANY)");
        }
        if (!(plain instanceof TensorColumn<?, ?, ?> tensor)) {
            return found(Storage.typeOf(plain)
                    + ", which is no tensor; pass a function that makes one, as with padded, fillNull or codes");
        }
        String given = tensor.dtype() + " "
                + TensorType.describe(Arrays.stream(tensor.shape())
                        .map(length -> length == 0 ? Tensor.ANY : length)
                        .toArray());
        if (tensor.dtype() != OnnxTensors.dtypeOf(info)) {
            return found(given + "; declare that dtype on the component, or pass a function that casts it");
        } else if (OnnxTensors.javaType(tensor.dtype()) == null) {
            return found(given + ", but " + OnnxTensors.refusal(tensor.dtype()));
        } else if (tensor.order() == Order.COLUMN_MAJOR && tensor.shape().length > 1 && !takesRowsLast(tensor)) {
            return found(given + ", column-major with its rows last; pass a function that calls reversed() if the"
                    + " model takes rows first, or toOrder(Order.ROW_MAJOR) if it takes them last");
        }
        return fits(tensor.shape()) ? null : found(given + "; pass a function that reshapes it");
    }

    /** Rows that run along the last axis must not land on one that only happens to take their number. */
    private boolean takesRowsLast(TensorColumn<?, ?, ?> tensor) {
        long[] wanted = info.getShape();
        if (wanted.length == 0 || wanted[0] < 0) {
            return false;
        }
        return wanted[wanted.length - 1] < 0 || !fits(tensor.reversed().shape());
    }

    /** An axis of length 0 is one that varies. A model that states no shape takes any. */
    private boolean fits(int[] shape) {
        long[] wanted = info.getShape();
        return wanted.length == 0
                || (wanted.length == shape.length
                        && IntStream.range(0, shape.length)
                                .allMatch(axis -> wanted[axis] < 0 || shape[axis] == 0 || wanted[axis] == shape[axis]));
    }

    String found(String what) {
        DType dtype = OnnxTensors.dtypeOf(info);
        int[] shape = Arrays.stream(info.getShape())
                .mapToInt(length -> length < 0 ? Tensor.ANY : (int) length)
                .toArray();
        return "input " + Text.quote(name) + " takes " + (dtype == null ? info.type : dtype) + " "
                + TensorType.describe(shape) + ", found " + what;
    }
}
