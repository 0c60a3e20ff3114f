package dev.sheaf.support;

import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;

/** Writes primitive components with no box. */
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
}
