package dev.sheaf.memory;

import java.nio.ByteBuffer;

/** Copies elements that lie a fixed number of bytes apart. */
public final class Strided {
    private Strided() {}

    /** Indexes and steps are in bytes. A source step of 0 repeats one element. */
    public static void copy(
            int width, ByteBuffer source, int from, int fromStep, ByteBuffer target, int to, int toStep, int count) {
        switch (width) {
            case 4 -> {
                for (int i = 0; i < count; i++) {
                    Bytes.putInt(target, to + i * toStep, Bytes.getInt(source, from + i * fromStep));
                }
            }
            case 8 -> {
                for (int i = 0; i < count; i++) {
                    Bytes.putLong(target, to + i * toStep, Bytes.getLong(source, from + i * fromStep));
                }
            }
            default -> {
                for (int i = 0; i < count; i++) {
                    Bytes.copy(source, from + i * fromStep, target, to + i * toStep, width);
                }
            }
        }
    }
}
