package dev.sheaf.adapter;

import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.NullableBuilder;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.NullableType;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A value or null.
 *
 * @param missing the value that is written as null, and that null is read as
 */
public record NullableAdapter<T>(
        NullableType type, Adapter<T> inner, @Nullable T missing) implements Adapter<@Nullable T> {
    public static <T> NullableAdapter<T> of(Adapter<T> inner) {
        return new NullableAdapter<>(NullableType.of(inner.type()), inner, null);
    }

    @Override
    public void write(@Nullable T value, DataBuilder out) {
        NullableBuilder nullable = (NullableBuilder) out;
        if (value == null || (missing != null && missing.equals(value))) {
            nullable.addBlank(1);
        } else {
            inner.write(value, nullable.values());
            nullable.endRow();
        }
    }

    @Override
    @SuppressWarnings("NullAway") // The adapter's type argument is nullable.
    public @Nullable T read(Data in, int row) {
        NullableData nullable = (NullableData) in;
        return nullable.isPresent(row) ? inner.read(nullable.values(), row) : missing;
    }

    @Override
    public void readAll(Data in, int from, int count, @Nullable Object[] out, int at, int stride) {
        NullableData nullable = (NullableData) in;
        ByteBuffer flags = nullable.flags();
        // The blank under a null is a value of these kinds, but may be none of another.
        if (flags != null
                && !(inner instanceof BoxAdapter || inner instanceof TextAdapter || inner instanceof RaggedAdapter)) {
            Adapter.super.readAll(in, from, count, out, at, stride);
            return;
        }
        inner.readAll(nullable.values(), from, count, out, at, stride);
        for (int done = 0; flags != null && done < count; done += Long.SIZE) {
            long nulls = Bits.unset(flags, from + done, Math.min(Long.SIZE, count - done));
            for (; nulls != 0; nulls &= nulls - 1) {
                out[at + (done + Long.numberOfTrailingZeros(nulls)) * stride] = missing;
            }
        }
    }
}
