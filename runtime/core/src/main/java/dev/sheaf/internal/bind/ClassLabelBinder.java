package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads Hugging Face's ClassLabel: integers that index a list of names, with -1 for no label. */
final class ClassLabelBinder implements Binder {
    private static final int NO_LABEL = -1;

    private final DType stored;
    private final int labels;
    private final BiFunction<int[], @Nullable ByteBuffer, Data> lookUp;

    /** The function is given checked codes, with -1 outside the mask. */
    ClassLabelBinder(Stored field, int labels, BiFunction<int[], @Nullable ByteBuffer, Data> lookUp) {
        this.stored = Objects.requireNonNull(field.dtype());
        this.labels = labels;
        this.lookUp = lookUp;
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        ByteBuffer longs = widen(Blanks.flat(values, live));
        int[] codes = new int[values.rows()];
        for (int row = 0; row < codes.length; row++) {
            long code = Bytes.getLong(longs, row * 8);
            if (!Masks.has(live, row)) {
                code = NO_LABEL;
            } else if (code == NO_LABEL) {
                throw new Fault(
                        row, "expected a label, found -1, which means no label; mark it @Nullable to read null");
            } else if (code < 0 || code >= labels) {
                throw new Fault(
                        row,
                        "expected the code of one of " + labels + " labels, found " + code
                                + "; declare it as long to read the raw codes");
            }
            codes[row] = (int) code;
        }
        return lookUp.apply(codes, live);
    }

    @Override
    public @Nullable ByteBuffer withoutStandIns(Data values) {
        if (stored.isUnsigned()) {
            return null;
        }
        ByteBuffer longs = widen((FlatData) values);
        return Masks.of(values.rows(), row -> Bytes.getLong(longs, row * 8) != NO_LABEL);
    }

    private ByteBuffer widen(FlatData codes) {
        return new NumberCast(stored, DType.INT64, false).convert(codes).values();
    }
}
