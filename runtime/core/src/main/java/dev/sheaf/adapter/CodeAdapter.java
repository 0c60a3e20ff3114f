package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.CategoryType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A closed category as its code. */
public record CodeAdapter(LabelAdapter labels) implements Adapter<Integer> {
    @Override
    public CategoryType type() {
        return labels.type();
    }

    @Override
    public void write(@Nullable Integer value, DataBuilder out) {
        writeCode(Adapter.require(value), out);
    }

    /** As {@link #write}, with no box. */
    public void writeCode(int code, DataBuilder out) {
        List<String> known = type().labels();
        if (code < 0 || code >= known.size()) {
            throw new BadValueException(
                    "expected a code from 0 to " + (known.size() - 1) + " for " + Text.list(known) + ", found " + code);
        }
        ((FlatBuilder) out).addInt(code);
    }

    @Override
    public Integer read(Data in, int row) {
        return Bytes.getInt(((FlatData) in).values(), row * 4);
    }
}
