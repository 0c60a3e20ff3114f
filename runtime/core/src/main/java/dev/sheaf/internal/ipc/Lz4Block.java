package dev.sheaf.internal.ipc;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Decompresses one LZ4 block: runs of literal bytes, each followed by a match that repeats earlier output. */
final class Lz4Block {
    /** The spare bytes that both arrays need at their ends, since short runs are copied in whole words. */
    static final int SLACK = 32;

    private static final int SHORTEST_MATCH = 4;
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle CHAR = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

    private Lz4Block() {}

    /** Writes from {@code start} up to at most {@code limit}, after the history, and returns where the output ends. */
    static int decompress(byte[] in, int length, byte[] out, int start, int limit) throws IOException {
        int from = 0;
        int to = start;
        while (from < length) {
            int token = in[from++] & 0xff;
            int literals = token >>> 4;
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
            if (literals <= 16) {
                copyWord(in, from, out, to);
                copyWord(in, from + 8, out, to + 8);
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
            int match = (token & 15) + SHORTEST_MATCH;
            if (match == 15 + SHORTEST_MATCH) {
                int more;
                do {
                    more = in[from++] & 0xff;
                    match += more;
                } while (more == 255 && from < length);
            }
            if (distance == 0 || distance > to || match > limit - to) {
                break;
            }
            repeat(out, to, distance, match);
            to += match;
        }
        throw new IOException("a block refers to bytes outside itself");
    }

    private static void repeat(byte[] out, int to, int distance, int length) {
        int from = to - distance;
        if (length <= 24 && distance >= Math.min(8, length)) {
            copyWord(out, from, out, to);
            if (length > 8) {
                copyWord(out, from + 8, out, to + 8);
                copyWord(out, from + 16, out, to + 16);
            }
        } else if (length <= 24) {
            for (int i = 0; i < length; i++) {
                out[to + i] = out[from + i];
            }
        } else {
            // A match that overlaps itself is a pattern, and each copy doubles what there is of it.
            for (int done = 0; done < length; ) {
                int count = Math.min(distance + done, length - done);
                System.arraycopy(out, from, out, to + done, count);
                done += count;
            }
        }
    }

    private static void copyWord(byte[] in, int from, byte[] out, int to) {
        LONG.set(out, to, (long) LONG.get(in, from));
    }
}
