package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/**
 * Moves one primitive type between Java arrays and buffers. Positions and strides count elements.
 *
 * @param <A> the array type
 * @param <V> the box
 */
public abstract sealed class Element<A, V> {
    public static final Element<boolean[], Boolean> BOOLEAN = new Booleans();
    public static final Element<byte[], Byte> BYTE = new Octets();
    public static final Element<short[], Short> SHORT = new Shorts();
    public static final Element<char[], Character> CHAR = new Chars();
    public static final Element<int[], Integer> INT = new Ints();
    public static final Element<long[], Long> LONG = new Longs();
    public static final Element<float[], Float> FLOAT = new Floats();
    public static final Element<double[], Double> DOUBLE = new Doubles();

    /** {@code float} in Java, half precision in the buffer. */
    public static final Element<float[], Float> HALF = new HalfFloats();

    private Element() {}

    public abstract int length(A array);

    /** Writes a whole array into claimed room. */
    public abstract void put(A array, FlatBuilder out, int at, int stride);

    /** Reads a new array. */
    public abstract A get(FlatData in, int at, int stride, int count);

    /** Adds one row. */
    public abstract void add(V value, FlatBuilder out);

    /** Reads one element. */
    public abstract V box(ByteBuffer in, int at);

    /** The class of the box. */
    public final Class<?> boxClass() {
        return box(Bytes.allocate(8), 0).getClass();
    }

    private static final class Booleans extends Element<boolean[], Boolean> {
        @Override
        public int length(boolean[] array) {
            return array.length;
        }

        @Override
        public void put(boolean[] array, FlatBuilder out, int at, int stride) {
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                buffer.put(at + i * stride, (byte) (array[i] ? 1 : 0));
            }
        }

        @Override
        public boolean[] get(FlatData in, int at, int stride, int count) {
            boolean[] array = new boolean[count];
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Bytes.getByte(buffer, at + i * stride) != 0;
            }
            return array;
        }

        @Override
        public void add(Boolean value, FlatBuilder out) {
            out.addByte((byte) (value ? 1 : 0));
        }

        @Override
        public Boolean box(ByteBuffer in, int at) {
            return Bytes.getByte(in, at) != 0;
        }
    }

    private static final class Octets extends Element<byte[], Byte> {
        @Override
        public int length(byte[] array) {
            return array.length;
        }

        @Override
        public void put(byte[] array, FlatBuilder out, int at, int stride) {
            if (stride == 1) {
                out.buffer().put(at, array);
                return;
            }
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                buffer.put(at + i * stride, array[i]);
            }
        }

        @Override
        public byte[] get(FlatData in, int at, int stride, int count) {
            byte[] array = new byte[count];
            if (stride == 1) {
                in.values().get(at, array);
                return array;
            }
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Bytes.getByte(buffer, at + i * stride);
            }
            return array;
        }

        @Override
        public void add(Byte value, FlatBuilder out) {
            out.addByte(value);
        }

        @Override
        public Byte box(ByteBuffer in, int at) {
            return Bytes.getByte(in, at);
        }
    }

    private static final class Shorts extends Element<short[], Short> {
        @Override
        public int length(short[] array) {
            return array.length;
        }

        @Override
        public void put(short[] array, FlatBuilder out, int at, int stride) {
            if (stride == 1) {
                out.typed(ShortBuffer.class, ByteBuffer::asShortBuffer).put(at, array);
                return;
            }
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                Bytes.putShort(buffer, (at + i * stride) * 2, array[i]);
            }
        }

        @Override
        public short[] get(FlatData in, int at, int stride, int count) {
            short[] array = new short[count];
            if (stride == 1) {
                in.typed(ShortBuffer.class, ByteBuffer::asShortBuffer).get(at, array);
                return array;
            }
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Bytes.getShort(buffer, (at + i * stride) * 2);
            }
            return array;
        }

        @Override
        public void add(Short value, FlatBuilder out) {
            out.addShort(value);
        }

        @Override
        public Short box(ByteBuffer in, int at) {
            return Bytes.getShort(in, at * 2);
        }
    }

    private static final class Chars extends Element<char[], Character> {
        @Override
        public int length(char[] array) {
            return array.length;
        }

        @Override
        public void put(char[] array, FlatBuilder out, int at, int stride) {
            if (stride == 1) {
                out.typed(CharBuffer.class, ByteBuffer::asCharBuffer).put(at, array);
                return;
            }
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                Bytes.putShort(buffer, (at + i * stride) * 2, (short) array[i]);
            }
        }

        @Override
        public char[] get(FlatData in, int at, int stride, int count) {
            char[] array = new char[count];
            if (stride == 1) {
                in.typed(CharBuffer.class, ByteBuffer::asCharBuffer).get(at, array);
                return array;
            }
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = (char) Bytes.getShort(buffer, (at + i * stride) * 2);
            }
            return array;
        }

        @Override
        public void add(Character value, FlatBuilder out) {
            out.addShort((short) value.charValue());
        }

        @Override
        public Character box(ByteBuffer in, int at) {
            return (char) Bytes.getShort(in, at * 2);
        }
    }

    private static final class Ints extends Element<int[], Integer> {
        @Override
        public int length(int[] array) {
            return array.length;
        }

        @Override
        public void put(int[] array, FlatBuilder out, int at, int stride) {
            if (stride == 1) {
                out.typed(IntBuffer.class, ByteBuffer::asIntBuffer).put(at, array);
                return;
            }
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                Bytes.putInt(buffer, (at + i * stride) * 4, array[i]);
            }
        }

        @Override
        public int[] get(FlatData in, int at, int stride, int count) {
            int[] array = new int[count];
            if (stride == 1) {
                in.typed(IntBuffer.class, ByteBuffer::asIntBuffer).get(at, array);
                return array;
            }
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Bytes.getInt(buffer, (at + i * stride) * 4);
            }
            return array;
        }

        @Override
        public void add(Integer value, FlatBuilder out) {
            out.addInt(value);
        }

        @Override
        public Integer box(ByteBuffer in, int at) {
            return Bytes.getInt(in, at * 4);
        }
    }

    private static final class Longs extends Element<long[], Long> {
        @Override
        public int length(long[] array) {
            return array.length;
        }

        @Override
        public void put(long[] array, FlatBuilder out, int at, int stride) {
            if (stride == 1) {
                out.typed(LongBuffer.class, ByteBuffer::asLongBuffer).put(at, array);
                return;
            }
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                Bytes.putLong(buffer, (at + i * stride) * 8, array[i]);
            }
        }

        @Override
        public long[] get(FlatData in, int at, int stride, int count) {
            long[] array = new long[count];
            if (stride == 1) {
                in.typed(LongBuffer.class, ByteBuffer::asLongBuffer).get(at, array);
                return array;
            }
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Bytes.getLong(buffer, (at + i * stride) * 8);
            }
            return array;
        }

        @Override
        public void add(Long value, FlatBuilder out) {
            out.addLong(value);
        }

        @Override
        public Long box(ByteBuffer in, int at) {
            return Bytes.getLong(in, at * 8);
        }
    }

    private static final class Floats extends Element<float[], Float> {
        @Override
        public int length(float[] array) {
            return array.length;
        }

        @Override
        public void put(float[] array, FlatBuilder out, int at, int stride) {
            if (stride == 1) {
                out.typed(FloatBuffer.class, ByteBuffer::asFloatBuffer).put(at, array);
                return;
            }
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                Bytes.putFloat(buffer, (at + i * stride) * 4, array[i]);
            }
        }

        @Override
        public float[] get(FlatData in, int at, int stride, int count) {
            float[] array = new float[count];
            if (stride == 1) {
                in.typed(FloatBuffer.class, ByteBuffer::asFloatBuffer).get(at, array);
                return array;
            }
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Bytes.getFloat(buffer, (at + i * stride) * 4);
            }
            return array;
        }

        @Override
        public void add(Float value, FlatBuilder out) {
            out.addInt(Float.floatToRawIntBits(value));
        }

        @Override
        public Float box(ByteBuffer in, int at) {
            return Bytes.getFloat(in, at * 4);
        }
    }

    private static final class Doubles extends Element<double[], Double> {
        @Override
        public int length(double[] array) {
            return array.length;
        }

        @Override
        public void put(double[] array, FlatBuilder out, int at, int stride) {
            if (stride == 1) {
                out.typed(DoubleBuffer.class, ByteBuffer::asDoubleBuffer).put(at, array);
                return;
            }
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                Bytes.putDouble(buffer, (at + i * stride) * 8, array[i]);
            }
        }

        @Override
        public double[] get(FlatData in, int at, int stride, int count) {
            double[] array = new double[count];
            if (stride == 1) {
                in.typed(DoubleBuffer.class, ByteBuffer::asDoubleBuffer).get(at, array);
                return array;
            }
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Bytes.getDouble(buffer, (at + i * stride) * 8);
            }
            return array;
        }

        @Override
        public void add(Double value, FlatBuilder out) {
            out.addLong(Double.doubleToRawLongBits(value));
        }

        @Override
        public Double box(ByteBuffer in, int at) {
            return Bytes.getDouble(in, at * 8);
        }
    }

    private static final class HalfFloats extends Element<float[], Float> {
        @Override
        public int length(float[] array) {
            return array.length;
        }

        @Override
        public void put(float[] array, FlatBuilder out, int at, int stride) {
            ByteBuffer buffer = out.buffer();
            for (int i = 0; i < array.length; i++) {
                Bytes.putShort(buffer, (at + i * stride) * 2, Halves.fromFloat(array[i]));
            }
        }

        @Override
        public float[] get(FlatData in, int at, int stride, int count) {
            float[] array = new float[count];
            ByteBuffer buffer = in.values();
            for (int i = 0; i < count; i++) {
                array[i] = Halves.toFloat(Bytes.getShort(buffer, (at + i * stride) * 2));
            }
            return array;
        }

        @Override
        public void add(Float value, FlatBuilder out) {
            out.addShort(Halves.fromFloat(value));
        }

        @Override
        public Float box(ByteBuffer in, int at) {
            return Halves.toFloat(Bytes.getShort(in, at * 2));
        }
    }
}
