package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.CategoryType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A closed category as its label. */
public record LabelAdapter(CategoryType type, Map<String, Integer> codes) implements Adapter<String> {
    public static LabelAdapter of(CategoryType type) {
        Map<String, Integer> codes = new HashMap<>();
        for (String label : type.labels()) {
            if (codes.put(label, codes.size()) != null) {
                throw new IllegalArgumentException("the label " + Text.quote(label) + " is repeated");
            }
        }
        return new LabelAdapter(type, codes);
    }

    @Override
    public void write(@Nullable String value, DataBuilder out) {
        String label = Adapter.require(value);
        Integer code = codes.get(label);
        if (code == null) {
            throw unknown(type, label);
        }
        ((FlatBuilder) out).addInt(code);
    }

    /** The error for a label outside the vocabulary. */
    public static BadValueException unknown(CategoryType type, String label) {
        return new BadValueException("expected one of " + Text.list(type.labels()) + ", found " + Text.quote(label));
    }

    @Override
    public String read(Data in, int row) {
        return type.labels().get(Bytes.getInt(((FlatData) in).values(), row * 4));
    }
}
