package dev.sheaf.type;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;

/** Decimals, as unscaled little-endian two's complement. An immutable value, safe in any thread. */
public record DecimalType(int precision, int scale) implements Type {
    /** The bytes of one row, in memory and in an Arrow file. */
    public int width() {
        return precision <= 38 ? 16 : 32;
    }

    @Override
    public Data empty() {
        return FlatData.allocate(0, width());
    }

    @Override
    public String toString() {
        return "decimal(" + precision + ", " + scale + ")";
    }
}
