package dev.sheaf.cli.profile;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;

/** The least and the greatest of times or decimals. For one thread. */
public final class RangeProfile extends Profile {
    private final boolean decimal;
    private Data least;
    private Data most;

    RangeProfile(Type type) {
        super(type);
        decimal = type instanceof DecimalType;
        least = type.empty();
        most = least;
    }

    /** The least value as one row, or no row. */
    public Data least() {
        return least;
    }

    /** The greatest value as one row, or no row. */
    public Data most() {
        return most;
    }

    @Override
    void addValues(Data values) {
        least = extreme(least, values, -1);
        most = extreme(most, values, 1);
    }

    private Data extreme(Data known, Data values, int sign) {
        FlatData keys = keysOf(values);
        int best = 0;
        for (int row = 1; row < values.rows(); row++) {
            if (compare(keys, row, keys, best) == sign) {
                best = row;
            }
        }
        return known.rows() == 0 || compare(keys, best, keysOf(known), 0) == sign
                ? values.slice(best, best + 1).copy()
                : known;
    }

    private static FlatData keysOf(Data values) {
        return (FlatData) (values instanceof StructData zoned ? zoned.child(0) : values);
    }

    /** Gives -1, 0 or 1. A decimal's signed word comes last, and a time's first. */
    private int compare(FlatData one, int row, FlatData other, int otherRow) {
        int width = one.width();
        int word = decimal ? width - 8 : 0;
        ByteBuffer left = one.values();
        ByteBuffer right = other.values();
        int at = row * width;
        int otherAt = otherRow * width;
        int order = Long.compare(Bytes.getLong(left, at + word), Bytes.getLong(right, otherAt + word));
        if (order == 0 && !decimal) {
            return Integer.signum(Bytes.getInt(left, at + 8) - Bytes.getInt(right, otherAt + 8));
        }
        for (word -= 8; order == 0 && word >= 0; word -= 8) {
            order = Long.compareUnsigned(Bytes.getLong(left, at + word), Bytes.getLong(right, otherAt + word));
        }
        return Integer.signum(order);
    }
}
