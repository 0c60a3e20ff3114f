package dev.sheaf.internal.store;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Cuts tensors into their elements, and marks those that stand for null. */
final class Elements {
    private final int width;
    private final boolean hasMissing;
    /** An element is missing if its masked bits lie in this range: one value, or every NaN. */
    private final long mask;

    private final long lowest;
    private final long highest;

    Elements(TensorType type) {
        width = type.dtype().bytes();
        hasMissing = type.missing() != null;
        long all = -1L >>> (64 - 8 * width);
        long bits = hasMissing ? type.missingBits() & all : 0;
        long magnitude = all >>> 1;
        long infinity = switch (type.dtype()) {
            case FLOAT16 -> 0x7c00;
            case FLOAT32 -> Float.floatToRawIntBits(Float.POSITIVE_INFINITY);
            case FLOAT64 -> Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);
            default -> magnitude;
        };
        boolean nan = (bits & magnitude) > infinity;
        mask = nan ? magnitude : all;
        lowest = nan ? infinity + 1 : bits;
        highest = nan ? magnitude : bits;
    }

    /** One row for each element. The flags, if given, are for elements that are null already. */
    Data lower(FlatData tensors, @Nullable ByteBuffer present) {
        int count = (int) (tensors.bytes() / width);
        FlatData elements = tensors.reshape(count, width);
        if (!hasMissing) {
            return elements;
        }
        ByteBuffer flags = Bytes.allocate(count);
        for (int i = 0; i < count; i++) {
            long bits = Bytes.getBits(elements.values(), i * width, width) & mask;
            boolean kept = (bits < lowest || bits > highest) && (present == null || present.get(i) != 0);
            flags.put(i, (byte) (kept ? 1 : 0));
        }
        return new NullableData(flags, elements);
    }
}
