package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;

/**
 * Converts a file's numbers to another type, and says how to read one that would not survive.
 *
 * @param round whether a floating-point target takes the nearest value
 */
record NumberCast(DType from, DType to, boolean round) {
    static final String ROUND = "round with ReadOptions.defaults().roundFloats()";

    FlatData convert(FlatData values) {
        return new Cast(from, to, round).convert(values, row -> new Fault(row, problem(values.values(), row)));
    }

    private String problem(ByteBuffer values, int row) {
        return "expected a value that " + TensorType.of(to) + " holds" + (to.isFloating() ? " exactly" : "")
                + ", found " + Cast.toString(values, row, from) + "; " + fix(Cast.getDouble(values, row, from));
    }

    private String fix(double value) {
        String asStored = "declare it as " + declaration(from);
        if (to.isFloating()) {
            return Cast.overflows(value, to) ? asStored : asStored + ", or " + ROUND;
        }
        return Double.isNaN(value) ? asStored + "; or, if NaN means null: " + NullBinder.ACCEPT_NULLS : asStored;
    }

    private static String declaration(DType dtype) {
        return switch (dtype) {
            case BOOL -> "boolean";
            case INT8 -> "byte or byte[]";
            case INT16 -> "short or short[]";
            case INT32 -> "int or int[]";
            case INT64 -> "long or long[]";
            case UINT8 -> "short or short[], or keep the bits in bytes with dtype = UINT8";
            case UINT16 -> "int or int[], or keep the bits in shorts with dtype = UINT16";
            case UINT32 -> "long or long[], or keep the bits in ints with dtype = UINT32";
            case UINT64 -> "BigDecimal, or keep the bits in longs with dtype = UINT64";
            case FLOAT16, FLOAT32 -> "float or float[]";
            case FLOAT64 -> "double or double[]";
        };
    }
}
