package dev.sheaf.samples.benchmarks;

import java.nio.charset.StandardCharsets;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.complex.ListVector;
import org.jspecify.annotations.Nullable;

/** Arrow Java as its documentation teaches: {@code setSafe} and {@code get} for each element. */
class BasicVectors<R extends Rows.Basic> implements Vectors<R> {
    final @Nullable FixedSizeListVector dense;
    final @Nullable ListVector tokens;
    private final BigIntVector id;
    private final VarCharVector text;
    private final Rows.Basic.Maker<R> maker;

    BasicVectors(VectorSchemaRoot root, Rows.Basic.Maker<R> maker) {
        this.maker = maker;
        id = (BigIntVector) root.getVector("id");
        dense = (FixedSizeListVector) root.getVector("dense");
        tokens = (ListVector) root.getVector("tokens");
        text = (VarCharVector) root.getVector("text");
    }

    @Override
    public final void set(int row, R record) {
        id.setSafe(row, record.id());
        if (dense != null) {
            setFloats((Float4Vector) dense.getDataVector(), dense.startNewValue(row), record.dense());
        }
        if (tokens != null) {
            setInts((IntVector) tokens.getDataVector(), tokens.startNewValue(row), record.tokens());
            tokens.endValue(row, record.tokens().length);
        }
        text.setSafe(row, record.text().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public final R get(int row) {
        float[] floats = Rows.Basic.NO_FLOATS;
        int[] ints = Rows.Basic.NO_INTS;
        if (dense != null) {
            floats = new float[dense.getListSize()];
            getFloats((Float4Vector) dense.getDataVector(), row * floats.length, floats);
        }
        if (tokens != null) {
            int start = tokens.getElementStartIndex(row);
            ints = new int[tokens.getElementEndIndex(row) - start];
            getInts((IntVector) tokens.getDataVector(), start, ints);
        }
        return maker.make(id.get(row), floats, ints, new String(text.get(row), StandardCharsets.UTF_8));
    }

    void setFloats(Float4Vector vector, int start, float[] values) {
        for (int i = 0; i < values.length; i++) {
            vector.setSafe(start + i, values[i]);
        }
    }

    void setInts(IntVector vector, int start, int[] values) {
        for (int i = 0; i < values.length; i++) {
            vector.setSafe(start + i, values[i]);
        }
    }

    void getFloats(Float4Vector vector, int start, float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = vector.get(start + i);
        }
    }

    void getInts(IntVector vector, int start, int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = vector.get(start + i);
        }
    }
}
