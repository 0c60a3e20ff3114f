package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map. It is read as an unmodifiable one, in the stored order. */
public record MapAdapter<K, V extends @Nullable Object>(ListAdapter<Map.Entry<K, V>> entries)
        implements Adapter<Map<K, V>> {
    /** The entries as a list, which unlike a map can repeat a key. */
    public static <K, V extends @Nullable Object> ListAdapter<Map.Entry<K, V>> entries(
            Adapter<K> key, Adapter<V> value) {
        MapType type = new MapType(key.type(), value.type());
        return new ListAdapter<>(type, new EntryAdapter<>(type.entry(), key, value));
    }

    @Override
    public Type type() {
        return entries.type();
    }

    @Override
    public Adapter<?> inner() {
        return entries.inner();
    }

    @Override
    public void write(@Nullable Map<K, V> value, DataBuilder out) {
        entries.writeAll(Adapter.require(value).entrySet(), out);
    }

    @Override
    public Map<K, V> read(Data in, int row) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Map.Entry<K, V> entry : entries.read(in, row)) {
            if (map.containsKey(entry.getKey())) {
                throw new BadValueException(
                        "expected each key once, found " + Text.quote(String.valueOf(entry.getKey()))
                                + " again; read the column as a List of records with a key and a value");
            }
            map.put(entry.getKey(), entry.getValue());
        }
        return Collections.unmodifiableMap(map);
    }
}
