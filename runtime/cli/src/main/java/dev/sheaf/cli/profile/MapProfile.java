package dev.sheaf.cli.profile;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.MapType;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;

/** Maps, as lists of their entries. For one thread. */
public final class MapProfile extends ListProfile {
    private boolean keysAreDistinct = true;

    MapProfile(MapType type) {
        super(type, type.entry());
    }

    public Profile keys() {
        return ((StructProfile) element()).child(0);
    }

    public Profile values() {
        return ((StructProfile) element()).child(1);
    }

    /** Whether no row repeats a key. It is false too where the keys are nested, and were not compared. */
    public boolean keysAreDistinct() {
        return keysAreDistinct;
    }

    @Override
    void addValues(Data values) {
        super.addValues(values);
        ListData maps = (ListData) values;
        Data keys = ((StructData) maps.child()).child(0);
        keysAreDistinct &= keys instanceof FlatData || keys() instanceof BytesProfile;
        for (int row = 0; row < maps.rows() && keysAreDistinct; row++) {
            Set<ByteBuffer> seen = new HashSet<>();
            for (int entry = maps.offset(row); entry < maps.offset(row + 1); entry++) {
                keysAreDistinct &= seen.add(bytesOf(keys, entry));
            }
        }
    }

    private static ByteBuffer bytesOf(Data keys, int entry) {
        return keys instanceof FlatData flat
                ? Bytes.slice(flat.values(), entry * flat.width(), flat.width())
                : ByteBuffer.wrap(Utf8.getBytes((ListData) keys, entry));
    }
}
