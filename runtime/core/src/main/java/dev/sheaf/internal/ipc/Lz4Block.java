package dev.sheaf.internal.ipc;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Decompresses one LZ4 block: runs of literal bytes, each followed by a match that repeats earlier output. */
final class Lz4Block {
    /** A run up to this long is copied as one of this length, which spares the processor a guess at the true one. */
    private static final int RUN = 256;

    /** The spare bytes that the input needs at its end. */
    static final int SLACK = RUN + 8;

    private static final int SHORTEST_MATCH = 4;
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle CHAR = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

    /** By a pattern's length: the factor that repeats it across a word, and the bytes of its whole repeats there. */
    private static final long[] SPREAD = {
        0,
        0x0101010101010101L,
        0x0001000100010001L,
        0x0001000001000001L,
        0x100000001L,
        0x10000000001L,
        0x1000000000001L,
        0x100000000000001L
    };

    private static final int[] WHOLE_REPEATS = {0, 8, 8, 6, 8, 5, 6, 7};

    private Lz4Block() {}

    /**
     * Writes from {@code start}, after a history that begins at {@code first}, and returns where the output ends. Any byte
     * before {@code limit} may be overwritten.
     */
    static int decompress(byte[] in, int length, byte[] out, int first, int start, int limit) throws IOException {
        int from = 0;
        int to = start;
        while (from < length) {
            int token = in[from++] & 0xff;
            int literals = token >>> 4;
            int match = (token & 15) + SHORTEST_MATCH;
            if (literals <= 8 && match <= 16 && from + 16 < length && to <= limit - 32) {
                // Most sequences are short and far from the ends, and take whole words with no further test.
                copyWord(in, from, out, to);
                from += literals;
                to += literals;
                int distance = (char) CHAR.get(in, from);
                from += 2;
                if (distance == 0 || distance > to - first) {
                    break;
                }
                if (distance >= 8) {
                    copyWord(out, to - distance, out, to);
                    copyWord(out, to - distance + 8, out, to + 8);
                } else {
                    repeatPattern(out, to, distance, match);
                }
                to += match;
                continue;
            }
            if (literals == 15) {
                int more;
                do {
                    more = in[from++] & 0xff;
                    literals += more;
                } while (more == 255 && from < length);
            }
            if (literals > length - from || literals > limit - to) {
                break;
            }
            if (literals <= RUN && to <= limit - RUN) {
                System.arraycopy(in, from, out, to, RUN);
            } else {
                System.arraycopy(in, from, out, to, literals);
            }
            from += literals;
            to += literals;
            if (from == length) {
                return to;
            }

            int distance = (char) CHAR.get(in, from);
            from += 2;
            if (match == 15 + SHORTEST_MATCH) {
                int more;
                do {
                    more = in[from++] & 0xff;
                    match += more;
                } while (more == 255 && from < length);
            }
            if (distance == 0 || distance > to - first || match > limit - to) {
                break;
            }
            repeat(out, to, distance, match, match <= 24 && to <= limit - 32);
            to += match;
        }
        throw new IOException("a block refers to bytes outside itself");
    }

    private static void repeat(byte[] out, int to, int distance, int length, boolean inWords) {
        int from = to - distance;
        if (inWords && distance >= 8) {
            copyWord(out, from, out, to);
            copyWord(out, from + 8, out, to + 8);
            copyWord(out, from + 16, out, to + 16);
        } else if (inWords) {
            repeatPattern(out, to, distance, length);
        } else {
            // A match that overlaps itself is a pattern, and each copy doubles what there is of it.
            for (int done = 0; done < length; ) {
                int count = Math.min(distance + done, length - done);
                System.arraycopy(out, from, out, to + done, count);
                done += count;
            }
        }
    }

    /** Repeats fewer than eight bytes, from a word that is filled with them. */
    private static void repeatPattern(byte[] out, int to, int distance, int length) {
        long word = ((long) LONG.get(out, to - distance) & ((1L << (8 * distance)) - 1)) * SPREAD[distance];
        int step = WHOLE_REPEATS[distance];
        for (int done = 0; done < length; done += step) {
            LONG.set(out, to + done, word);
        }
    }

    private static void copyWord(byte[] in, int from, byte[] out, int to) {
        LONG.set(out, to, (long) LONG.get(in, from));
    }
}
