package dev.sheaf.samples.benchmarks;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VectorSchemaRoot;

/** Arrow Java tuned by hand: each array is one bulk copy to or from its {@code ArrowBuf}, with no check. */
final class BulkVectors<R extends Rows.Basic> extends BasicVectors<R> {
    private FloatBuffer floats = FloatBuffer.allocate(0);
    private IntBuffer ints = IntBuffer.allocate(0);

    BulkVectors(VectorSchemaRoot root, Rows.Basic.Maker<R> maker) {
        super(root, maker);
    }

    private static ByteBuffer bytes(FieldVector vector) {
        ArrowBuf data = vector.getDataBuffer();
        return data.nioBuffer(0, (int) data.capacity()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Grows the vector, and marks all of its elements present at once. */
    private static ByteBuffer room(BaseFixedWidthVector vector, int elements) {
        while (vector.getValueCapacity() < elements) {
            vector.reAlloc();
        }
        vector.getValidityBuffer().setOne(0, vector.getValidityBuffer().capacity());
        return bytes(vector).limit(vector.getValueCapacity() * 4);
    }

    @Override
    void setFloats(Float4Vector vector, int start, float[] values) {
        if (floats.limit() < start + values.length) {
            floats = room(vector, start + values.length).asFloatBuffer();
        }
        floats.put(start, values);
    }

    @Override
    void setInts(IntVector vector, int start, int[] values) {
        if (ints.limit() < start + values.length) {
            ints = room(vector, start + values.length).asIntBuffer();
        }
        ints.put(start, values);
    }

    @Override
    void getFloats(Float4Vector vector, int start, float[] values) {
        if (floats.limit() == 0) {
            floats = bytes(vector).asFloatBuffer();
        }
        floats.get(start, values);
    }

    @Override
    void getInts(IntVector vector, int start, int[] values) {
        if (ints.limit() == 0) {
            ints = bytes(vector).asIntBuffer();
        }
        ints.get(start, values);
    }
}
