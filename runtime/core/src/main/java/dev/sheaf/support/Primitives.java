package dev.sheaf.support;

import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;

/** Writes primitive components with no box. */
public final class Primitives {
    private Primitives() {}

    public static void writeBoolean(boolean value, DataBuilder out) {
        writeByte((byte) (value ? 1 : 0), out);
    }

    public static void writeByte(byte value, DataBuilder out) {
        ((FlatBuilder) out).addByte(value);
    }

    public static void writeShort(short value, DataBuilder out) {
        ((FlatBuilder) out).addShort(value);
    }

    public static void writeChar(char value, DataBuilder out) {
        writeShort((short) value, out);
    }

    public static void writeInt(int value, DataBuilder out) {
        ((FlatBuilder) out).addInt(value);
    }

    public static void writeLong(long value, DataBuilder out) {
        ((FlatBuilder) out).addLong(value);
    }

    public static void writeFloat(float value, DataBuilder out) {
        writeInt(Float.floatToRawIntBits(value), out);
    }

    public static void writeDouble(double value, DataBuilder out) {
        writeLong(Double.doubleToRawLongBits(value), out);
    }
}
