package dev.sheaf.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.sheaf.column.Column;
import dev.sheaf.column.StringColumn;
import dev.sheaf.column.StructColumn;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A model's outputs by name. It owns their heap memory, needs no closing, and is immutable and safe in any thread. */
public final class OnnxOutputs {
    private final Map<String, Column<?>> columns = new LinkedHashMap<>();

    OnnxOutputs(OrtSession.Result result) throws OrtException {
        for (Map.Entry<String, OnnxValue> output : result) {
            if (output.getValue() instanceof OnnxTensor tensor) {
                if (tensor.getInfo().type != OnnxJavaType.STRING) {
                    columns.put(output.getKey(), OnnxTensors.toSheaf(tensor));
                } else if (tensor.getValue() instanceof String[] strings) {
                    columns.put(output.getKey(), StringColumn.of(strings));
                }
            }
        }
    }

    /** The outputs that are tensors of numbers or vectors of strings, in the model's order. */
    public List<String> names() {
        return List.copyOf(columns.keySet());
    }

    /** An output as a class such as {@code FloatTensor.class} or {@code StringColumn.class}. */
    public <C extends Column<C>> C get(String name, Class<C> columnClass) {
        Column<?> column = columns.get(name);
        if (column == null) {
            throw new SchemaException("there is no tensor " + Text.quote(name) + " among the outputs "
                    + Text.list(names()) + "; read a sequence or a map from the session itself");
        }
        return StructColumn.of(Map.of(name, column)).column(name, columnClass);
    }
}
