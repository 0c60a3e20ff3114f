package dev.sheaf.cli.profile;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.CategoryType;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The count of each label of a closed category, in the order of the codes. */
final class CategoryProfile extends Profile {
    private final List<String> labels;
    private final long[] counts;

    CategoryProfile(CategoryType type) {
        super(type);
        labels = type.labels();
        counts = new long[labels.size()];
    }

    @Override
    public Map<String, Long> labels() {
        Map<String, Long> counted = new LinkedHashMap<>();
        for (int code = 0; code < counts.length; code++) {
            counted.put(labels.get(code), counts[code]);
        }
        return counted;
    }

    @Override
    void addValues(Data values) {
        ByteBuffer codes = ((FlatData) values).values();
        for (int row = 0; row < values.rows(); row++) {
            counts[Bytes.getInt(codes, 4 * row)]++;
        }
    }
}
