package dev.sheaf.memory;

import dev.sheaf.errors.LimitException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;

/**
 * Little-endian access to buffers by byte index. It ignores a buffer's own byte order, and costs the same whichever mix
 * of heap, direct and mapped buffers a call site sees.
 */
public final class Bytes {
    /** The most bytes that one buffer holds. */
    public static final int MAX = Integer.MAX_VALUE - 64;

    private static final VarHandle SHORT = view(short[].class);
    private static final VarHandle INT = view(int[].class);
    private static final VarHandle LONG = view(long[].class);

    private Bytes() {}

    private static VarHandle view(Class<?> array) {
        return MethodHandles.byteBufferViewVarHandle(array, ByteOrder.LITTLE_ENDIAN);
    }

    /** A zeroed heap buffer. */
    public static ByteBuffer allocate(long size) {
        return ByteBuffer.allocate(checkSize(size)).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The size as an {@code int}, if one buffer can hold it. */
    public static int checkSize(long size) {
        if (size < 0 || size > MAX) {
            throw new LimitException("one column of one batch holds at most 2 GiB, but this one needs " + size
                    + " bytes; use smaller batches");
        }
        return (int) size;
    }

    /** A little-endian view of a range. */
    public static ByteBuffer slice(ByteBuffer buffer, int at, int size) {
        return buffer.slice(at, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** No view handle reads single bytes. Two call sites keep each to the few classes that the JIT inlines. */
    public static byte getByte(ByteBuffer buffer, int at) {
        return buffer instanceof MappedByteBuffer direct ? direct.get(at) : buffer.get(at);
    }

    public static short getShort(ByteBuffer buffer, int at) {
        return (short) SHORT.get(buffer, at);
    }

    public static int getInt(ByteBuffer buffer, int at) {
        return (int) INT.get(buffer, at);
    }

    public static long getLong(ByteBuffer buffer, int at) {
        return (long) LONG.get(buffer, at);
    }

    public static float getFloat(ByteBuffer buffer, int at) {
        return Float.intBitsToFloat(getInt(buffer, at));
    }

    public static double getDouble(ByteBuffer buffer, int at) {
        return Double.longBitsToDouble(getLong(buffer, at));
    }

    public static void putShort(ByteBuffer buffer, int at, short value) {
        SHORT.set(buffer, at, value);
    }

    public static void putInt(ByteBuffer buffer, int at, int value) {
        INT.set(buffer, at, value);
    }

    public static void putLong(ByteBuffer buffer, int at, long value) {
        LONG.set(buffer, at, value);
    }

    public static void putFloat(ByteBuffer buffer, int at, float value) {
        putInt(buffer, at, Float.floatToRawIntBits(value));
    }

    public static void putDouble(ByteBuffer buffer, int at, double value) {
        putLong(buffer, at, Double.doubleToRawLongBits(value));
    }

    /** An element of 1, 2, 4 or 8 bytes, sign-extended. */
    public static long getBits(ByteBuffer buffer, int at, int width) {
        return switch (width) {
            case 1 -> getByte(buffer, at);
            case 2 -> getShort(buffer, at);
            case 4 -> getInt(buffer, at);
            default -> getLong(buffer, at);
        };
    }

    /** Writes the low 1, 2, 4 or 8 bytes. */
    public static void putBits(ByteBuffer buffer, int at, int width, long bits) {
        switch (width) {
            case 1 -> buffer.put(at, (byte) bits);
            case 2 -> putShort(buffer, at, (short) bits);
            case 4 -> putInt(buffer, at, (int) bits);
            default -> putLong(buffer, at, bits);
        }
    }

    /** Copies a range, with a plain load and store where it is one element. */
    public static void copy(ByteBuffer from, int at, ByteBuffer to, int target, int size) {
        switch (size) {
            case 1 -> to.put(target, getByte(from, at));
            case 2 -> putShort(to, target, getShort(from, at));
            case 4 -> putInt(to, target, getInt(from, at));
            case 8 -> putLong(to, target, getLong(from, at));
            default -> to.put(target, from, at, size);
        }
    }

    /** Fills a zeroed buffer with one element of 1, 2, 4 or 8 bytes. */
    public static void repeat(ByteBuffer buffer, int width, long bits) {
        if (bits != 0 && buffer.limit() > 0) {
            putBits(buffer, 0, width, bits);
            for (long done = width; done < buffer.limit(); done *= 2) {
                buffer.put((int) done, buffer, 0, (int) Math.min(done, buffer.limit() - done));
            }
        }
    }

    /** Sets every byte of a range. */
    public static void fill(ByteBuffer buffer, int at, int size, byte value) {
        long word = (value & 0xffL) * 0x0101010101010101L;
        int done = 0;
        for (; done <= size - 8; done += 8) {
            putLong(buffer, at + done, word);
        }
        for (; done < size; done++) {
            buffer.put(at + done, value);
        }
    }
}
