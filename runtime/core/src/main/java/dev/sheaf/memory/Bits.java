package dev.sheaf.memory;

import java.nio.ByteBuffer;

/** Converts between Arrow's bitmaps and flags of one byte each, 0 or 1, eight at a time. */
public final class Bits {
    private static final long ONES = 0x0101010101010101L;

    private Bits() {}

    /** The flags for {@code count} bits, from bit {@code first} on. */
    public static ByteBuffer unpack(ByteBuffer bitmap, int first, int count) {
        int skipped = first & 7;
        int bytes = (int) (((long) skipped + count + 7) >>> 3);
        ByteBuffer flags = Bytes.allocate(8L * bytes);
        for (int i = 0; i < bytes; i++) {
            long spread = ((Bytes.getByte(bitmap, (first >>> 3) + i) & 0xffL) * ONES) & 0x8040201008040201L;
            Bytes.putLong(flags, i * 8, ((spread + 0x7f7f7f7f7f7f7f7fL) >>> 7) & ONES);
        }
        return Bytes.slice(flags, skipped, count);
    }

    /** Writes the first {@code count} flags as a bitmap at a byte index. */
    public static void pack(ByteBuffer flags, int count, ByteBuffer bitmap, int at) {
        int whole = count >>> 3;
        for (int i = 0; i < whole; i++) {
            bitmap.put(at + i, (byte) eight(flags, i * 8));
        }
        if ((count & 7) != 0) {
            int last = 0;
            for (int i = whole * 8; i < count; i++) {
                last |= flags.get(i) << (i & 7);
            }
            bitmap.put(at + whole, (byte) last);
        }
    }

    /** A word with a bit for each of up to 64 flags, from {@code first} on, that is not set. */
    public static long unset(ByteBuffer flags, int first, int count) {
        long bits = 0;
        int i = 0;
        for (; i <= count - 8; i += 8) {
            bits |= (eight(flags, first + i) ^ 0xff) << i;
        }
        for (; i < count; i++) {
            bits |= (flags.get(first + i) ^ 1L) << i;
        }
        return bits;
    }

    private static long eight(ByteBuffer flags, int first) {
        return (Bytes.getLong(flags, first) * 0x0102040810204080L) >>> 56;
    }

    /** How many of the first {@code count} flags are set. */
    public static int count(ByteBuffer flags, int count) {
        int set = 0;
        int i = 0;
        for (; i <= count - 8; i += 8) {
            set += Long.bitCount(Bytes.getLong(flags, i));
        }
        for (; i < count; i++) {
            set += flags.get(i);
        }
        return set;
    }

    /** The indexes of the set flags, rising. */
    public static int[] indexes(ByteBuffer flags, int count) {
        int[] set = new int[count(flags, count)];
        for (int i = 0, found = 0; found < set.length; i++) {
            set[found] = i;
            found += flags.get(i);
        }
        return set;
    }
}
