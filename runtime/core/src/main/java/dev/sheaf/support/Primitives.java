package dev.sheaf.support;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;

/** Writes and reads primitive components with no box. */
public final class Primitives {
    private Primitives() {}

    public static void write(boolean value, DataBuilder out) {
        write((byte) (value ? 1 : 0), out);
    }

    public static void write(byte value, DataBuilder out) {
        ((FlatBuilder) out).addByte(value);
    }

    public static void write(short value, DataBuilder out) {
        ((FlatBuilder) out).addShort(value);
    }

    public static void write(char value, DataBuilder out) {
        write((short) value, out);
    }

    public static void write(int value, DataBuilder out) {
        ((FlatBuilder) out).addInt(value);
    }

    public static void write(long value, DataBuilder out) {
        ((FlatBuilder) out).addLong(value);
    }

    public static void write(float value, DataBuilder out) {
        write(Float.floatToRawIntBits(value), out);
    }

    public static void write(double value, DataBuilder out) {
        write(Double.doubleToRawLongBits(value), out);
    }

    public static boolean readBoolean(Data in, int row) {
        return readByte(in, row) != 0;
    }

    public static byte readByte(Data in, int row) {
        return Bytes.getByte(((FlatData) in).values(), row);
    }

    public static short readShort(Data in, int row) {
        return Bytes.getShort(((FlatData) in).values(), row * 2);
    }

    public static char readChar(Data in, int row) {
        return (char) readShort(in, row);
    }

    public static int readInt(Data in, int row) {
        return Bytes.getInt(((FlatData) in).values(), row * 4);
    }

    public static long readLong(Data in, int row) {
        return Bytes.getLong(((FlatData) in).values(), row * 8);
    }

    public static float readFloat(Data in, int row) {
        return Float.intBitsToFloat(readInt(in, row));
    }

    public static double readDouble(Data in, int row) {
        return Double.longBitsToDouble(readLong(in, row));
    }
}
