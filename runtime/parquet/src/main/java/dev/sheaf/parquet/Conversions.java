package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Locale;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.parquet.format.Type;

/** Turns physical values into Arrow's, where the two differ. */
final class Conversions {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long SECONDS_PER_DAY = 86_400;

    private Conversions() {}

    static Data toArrow(Data values, Node.Leaf leaf, Budget budget) {
        ArrowType type = leaf.type();
        Type physical = leaf.element().thrift.type;
        if (type instanceof ArrowType.Int integer && integer.getBitWidth() < 32) {
            return narrow((FlatData) values, integer, budget);
        }
        if (type instanceof ArrowType.Decimal decimal) {
            return decimals(values, physical, decimal, budget);
        }
        if (type instanceof ArrowType.Timestamp timestamp && physical == Type.INT96) {
            return timestamps((FlatData) values, timestamp.getUnit(), budget);
        }
        if (type instanceof ArrowType.Interval) {
            throw Fault.unsupported("the type interval is not supported");
        }
        return values;
    }

    private static Data narrow(FlatData ints, ArrowType.Int type, Budget budget) {
        int bits = type.getBitWidth();
        int least = type.getIsSigned() ? -(1 << (bits - 1)) : 0;
        FlatData narrow = budget.allocate(ints.rows(), bits / 8);
        ByteBuffer in = ints.values();
        ByteBuffer out = narrow.values();
        int seen = 0;
        for (int i = 0; i < ints.rows(); i++) {
            int value = Bytes.getInt(in, i * 4);
            seen |= value - least;
            if (bits == 8) {
                out.put(i, (byte) value);
            } else {
                Bytes.putShort(out, i * 2, (short) value);
            }
        }
        if (seen >>> bits != 0) {
            throw Fault.damaged("a value does not fit the column's type, " + (least == 0 ? "uint" : "int") + bits);
        }
        return narrow;
    }

    private static Data decimals(Data values, Type physical, ArrowType.Decimal type, Budget budget) {
        if (type.getPrecision() < 1 || type.getPrecision() > 76) {
            throw Fault.unsupported("the type decimal with " + type.getPrecision()
                    + " digits is not supported; the precision must be 1 to 76");
        }
        int width = type.getBitWidth() / 8;
        FlatData decimals = budget.allocate(values.rows(), width);
        ByteBuffer out = decimals.values();
        for (int i = 0; i < values.rows(); i++) {
            if (values instanceof DictionaryData coded) {
                int code = Bytes.getInt(coded.codes().values(), i * 4);
                reverse((ListData) coded.dictionary(), code, out, i * width, width);
            } else if (values instanceof ListData list) {
                reverse(list, i, out, i * width, width);
            } else if (physical == Type.FIXED_LEN_BYTE_ARRAY) {
                FlatData flat = (FlatData) values;
                reverse(flat.values(), i * flat.width(), flat.width(), out, i * width, width);
            } else {
                ByteBuffer in = ((FlatData) values).values();
                long unscaled = physical == Type.INT32 ? Bytes.getInt(in, i * 4) : Bytes.getLong(in, i * 8);
                Bytes.putLong(out, i * width, unscaled);
                Bytes.fill(out, i * width + 8, width - 8, (byte) (unscaled >> 63));
            }
        }
        return decimals;
    }

    private static void reverse(ListData list, int row, ByteBuffer out, int at, int width) {
        reverse(((FlatData) list.child()).values(), list.offset(row), list.length(row), out, at, width);
    }

    /** Copies a big-endian number of any length to a little-endian one of a width. */
    private static void reverse(ByteBuffer in, int from, int length, ByteBuffer out, int at, int width) {
        if (length == 0) {
            throw Fault.damaged("a decimal has no bytes");
        }
        int kept = Math.min(length, width);
        for (int i = 0; i < kept; i++) {
            out.put(at + i, in.get(from + length - 1 - i));
        }
        byte sign = (byte) (out.get(at + kept - 1) >> 7);
        Bytes.fill(out, at + kept, width - kept, sign);
        for (int i = 0; i < length - kept; i++) {
            if (in.get(from + i) != sign) {
                throw Fault.damaged("a decimal of " + length + " bytes does not fit the column's precision");
            }
        }
    }

    /** INT96 is the nanoseconds within a day, then the Julian day. */
    private static Data timestamps(FlatData int96, TimeUnit unit, Budget budget) {
        long nanosPerTick = unit == TimeUnit.NANOSECOND ? 1 : 1000;
        long ticksPerDay = SECONDS_PER_DAY * 1_000_000_000 / nanosPerTick;
        FlatData ticks = budget.allocate(int96.rows(), 8);
        for (int i = 0; i < int96.rows(); i++) {
            long nanos = Bytes.getLong(int96.values(), i * 12);
            long day = Bytes.getInt(int96.values(), i * 12 + 8) - JULIAN_DAY_OF_1970;
            if (nanos % nanosPerTick != 0) {
                throw Fault.damaged("an INT96 timestamp has nanoseconds, which Spark never writes");
            }
            // Before 1970, count back from the day's end, so that the earliest day does not overflow on the way.
            int back = day < 0 ? 1 : 0;
            try {
                long start = Math.multiplyExact(day + back, ticksPerDay);
                Bytes.putLong(ticks.values(), i * 8, Math.addExact(start, nanos / nanosPerTick - back * ticksPerDay));
            } catch (ArithmeticException e) {
                throw Fault.unsupported("an INT96 timestamp on " + LocalDate.ofEpochDay(day) + " does not fit 64 bits"
                        + " of " + unit.name().toLowerCase(Locale.ROOT) + "s; write the column as TIMESTAMP_MILLIS");
            }
        }
        return ticks;
    }
}
