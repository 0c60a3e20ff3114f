package dev.sheaf.adapter;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.NullableBuilder;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.NullableType;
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
        } else if (inner instanceof BoxAdapter<T> box) {
            // A wide record is past what the JIT inlines, and this saves it a call that is hard to predict.
            box.write(value, nullable.values());
            nullable.endRow();
        } else {
            inner.write(value, nullable.values());
            nullable.endRow();
        }
    }

    @Override
    @SuppressWarnings("NullAway") // The adapter's type argument is nullable.
    public @Nullable T read(Data in, int row) {
        NullableData nullable = (NullableData) in;
        if (!nullable.isPresent(row)) {
            return missing;
        }
        return inner instanceof BoxAdapter<T> box
                ? box.read(nullable.values(), row)
                : inner.read(nullable.values(), row);
    }
}
