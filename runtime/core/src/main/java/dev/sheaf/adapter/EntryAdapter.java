package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.util.AbstractMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One entry of a map. */
record EntryAdapter<K, V extends @Nullable Object>(StructType type, Adapter<K> key, Adapter<V> value)
        implements Adapter<Map.Entry<K, V>> {
    @Override
    public void write(Map.@Nullable Entry<K, V> given, DataBuilder out) {
        Map.Entry<K, V> entry = Adapter.require(given);
        StructBuilder pair = (StructBuilder) out;
        try {
            key.write(entry.getKey(), pair.child(0));
            value.write(entry.getValue(), pair.child(1));
        } catch (BadValueException e) {
            throw e.within(type.members().get(pair.unfinishedChild()).name());
        }
        pair.endRow();
    }

    @Override
    public Map.Entry<K, V> read(Data in, int row) {
        StructData pair = (StructData) in;
        return new AbstractMap.SimpleImmutableEntry<>(key.read(pair.child(0), row), value.read(pair.child(1), row));
    }
}
