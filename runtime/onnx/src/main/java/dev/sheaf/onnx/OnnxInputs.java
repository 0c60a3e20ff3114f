package dev.sheaf.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtSession;
import dev.sheaf.column.Column;
import dev.sheaf.column.Storage;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One batch as a model's inputs, for one thread. It owns the native tensors, which closing frees. They may share the
 * batch's direct buffers.
 */
public final class OnnxInputs implements AutoCloseable {
    private final Column<?> batch;
    private final Map<String, OnnxTensor> tensors = new LinkedHashMap<>();

    OnnxInputs(Column<?> batch) {
        this.batch = batch;
    }

    void put(String name, OnnxTensor tensor) {
        tensors.put(name, tensor);
    }

    /**
     * The tensors, for {@link OrtSession#run(Map)}.
     *
     * @throws IllegalStateException if the batch has expired
     */
    public Map<String, OnnxTensor> tensors() {
        Storage.dataOf(batch).lease().check();
        return Collections.unmodifiableMap(tensors);
    }

    @Override
    public void close() {
        tensors.values().stream().filter(tensor -> !tensor.isClosed()).forEach(OnnxTensor::close);
    }
}
