package dev.sheaf.cli.profile;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/** The sizes of strings or binary values. Strings are counted too, while they are few and short. For one thread. */
public final class BytesProfile extends Profile {
    private static final int MOST_LABELS = 256;
    private static final int LONGEST_LABEL = 256;

    private final Lengths sizes = new Lengths();
    private final Map<ByteBuffer, long[]> counts = new LinkedHashMap<>();
    private boolean counting;

    BytesProfile(Type type) {
        super(type);
        counting = type != PlainType.BINARY;
    }

    /** The values' sizes in bytes. */
    public Lengths sizes() {
        return sizes;
    }

    @Override
    public Map<String, Long> labels() {
        Map<String, Long> counted = new LinkedHashMap<>();
        counts.forEach((label, count) ->
                counted.put(StandardCharsets.UTF_8.decode(label.duplicate()).toString(), count[0]));
        return counted;
    }

    @Override
    void addValues(Data values) {
        ListData strings = (ListData) values;
        sizes.addAll(strings);
        counting &= sizes.most() <= LONGEST_LABEL;
        ByteBuffer window = ((FlatData) strings.child()).values().duplicate();
        for (int row = 0; row < strings.rows() && counting; row++) {
            window.limit(strings.offset(row + 1)).position(strings.offset(row));
            long[] count = counts.get(window);
            if (count == null) {
                counts.put(ByteBuffer.wrap(Utf8.getBytes(strings, row)), new long[] {1});
                counting = counts.size() <= MOST_LABELS;
            } else {
                count[0]++;
            }
        }
        if (!counting) {
            counts.clear();
        }
    }
}
