package dev.sheaf.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.TensorInfo;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.TensorColumn;
import dev.sheaf.errors.SchemaException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Converts single tensors to and from ONNX Runtime's. Stateless and safe in any thread. */
public final class OnnxTensors {
    private OnnxTensors() {}

    /**
     * A tensor with the same shape, dtype and indexes, which the caller closes. A row-major tensor in direct memory, as
     * from a stacker or {@code reuseBuffers()}, is shared with no copy: use it before its batch expires, and never as an
     * output. A column-major one is transposed, since ONNX has only the row-major order.
     *
     * @throws SchemaException for an unsigned type wider than a byte, which ONNX Runtime cannot take from Java
     */
    public static OnnxTensor toOnnx(TensorColumn<?, ?, ?> tensor) throws OrtException {
        OnnxJavaType type = javaType(tensor.dtype());
        if (type == null) {
            throw new SchemaException(refusal(tensor.dtype()));
        }
        long[] shape = Arrays.stream(tensor.shape()).asLongStream().toArray();
        ByteBuffer bytes = tensor.toOrder(Order.ROW_MAJOR).buffer();
        if (!bytes.isDirect()) {
            // ONNX Runtime would copy it too, but fails on a heap buffer of bytes that stand for a wider type.
            bytes = ByteBuffer.allocateDirect(bytes.remaining()).put(bytes).flip();
        }
        return OnnxTensor.createTensor(OrtEnvironment.getEnvironment(), bytes, shape, type);
    }

    static @Nullable OnnxJavaType javaType(DType dtype) {
        return switch (dtype) {
            case BOOL -> OnnxJavaType.BOOL;
            case INT8 -> OnnxJavaType.INT8;
            case INT16 -> OnnxJavaType.INT16;
            case INT32 -> OnnxJavaType.INT32;
            case INT64 -> OnnxJavaType.INT64;
            case UINT8 -> OnnxJavaType.UINT8;
            case FLOAT16 -> OnnxJavaType.FLOAT16;
            case FLOAT32 -> OnnxJavaType.FLOAT;
            case FLOAT64 -> OnnxJavaType.DOUBLE;
            case UINT16, UINT32, UINT64 -> null;
        };
    }

    static String refusal(DType dtype) {
        return "ONNX Runtime takes no " + dtype + " from Java; cast it, and give the model a signed input";
    }

    /**
     * A row-major copy that owns its memory. A scalar becomes a vector of one, and bfloat16 becomes {@code FLOAT32}.
     *
     * @throws SchemaException if the elements are not numbers or booleans
     */
    public static TensorColumn<?, ?, ?> toSheaf(OnnxTensor tensor) {
        TensorInfo info = tensor.getInfo();
        int[] shape = Arrays.stream(info.getShape()).mapToInt(Math::toIntExact).toArray();
        if (info.type == OnnxJavaType.BFLOAT16) {
            FloatBuffer widened = tensor.getFloatBuffer();
            float[] values = new float[widened.remaining()];
            widened.get(values);
            return FloatTensor.of(values, shape);
        }
        DType dtype = dtypeOf(info);
        if (dtype == null) {
            throw new SchemaException("a tensor of " + info.type + " has no Sheaf tensor type");
        }
        ByteBuffer copy = info.getNumElements() == 0 ? ByteBuffer.allocate(0) : tensor.getByteBuffer();
        return TensorColumn.wrap(copy, dtype, Order.ROW_MAJOR, shape);
    }

    /** Read from the ONNX type, since the Java type calls most unsigned ones signed. */
    static @Nullable DType dtypeOf(TensorInfo info) {
        return switch (info.onnxType) {
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL -> DType.BOOL;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8 -> DType.INT8;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16 -> DType.INT16;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32 -> DType.INT32;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64 -> DType.INT64;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8 -> DType.UINT8;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16 -> DType.UINT16;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32 -> DType.UINT32;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64 -> DType.UINT64;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16 -> DType.FLOAT16;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT -> DType.FLOAT32;
            case ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE -> DType.FLOAT64;
            default -> null;
        };
    }
}
