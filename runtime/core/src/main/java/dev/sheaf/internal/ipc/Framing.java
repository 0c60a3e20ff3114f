package dev.sheaf.internal.ipc;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.Bytes;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;

/** The bytes around messages, and what it means when they are wrong. */
final class Framing {
    /** Starts a message, since Arrow 0.15. Before that, the length came first. */
    static final int CONTINUATION = -1;

    /** The continuation mark and the length; also the magic with its padding. */
    static final int PREFIX = 8;

    static final ByteBuffer MAGIC = ByteBuffer.wrap("ARROW1".getBytes(StandardCharsets.US_ASCII));

    private Framing() {}

    static boolean startsFile(ByteBuffer head) {
        return head.limit() >= MAGIC.limit() && head.slice(0, MAGIC.limit()).equals(MAGIC);
    }

    static boolean startsStream(ByteBuffer head) {
        if (head.limit() < PREFIX) {
            return head.limit() >= 4 && Bytes.getInt(head, 0) == CONTINUATION;
        }
        int first = Bytes.getInt(head, 0);
        int root = Bytes.getInt(head, 4);
        // The old framing has no signature: a length that keeps the alignment, then a flatbuffer's small root offset.
        return first == CONTINUATION
                || (first % 4 == 0
                        && first <= Limits.METADATA_BYTES
                        && root % 4 == 0
                        && root > 0
                        && root < Math.min(first, 256));
    }

    static BadFileException damaged(String file, String problem) {
        return new BadFileException(file, "the file is damaged: " + problem);
    }

    static BadFileException cutShort(String file, String problem) {
        return new BadFileException(file, "the file is cut short: " + problem + "; write or download it again");
    }

    /** Runs code that follows a flatbuffer's offsets, which the library leaves to the buffer's own bounds checks. */
    static <T> T parse(String file, String what, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new BadFileException(file, "the file is damaged: " + what + " cannot be parsed", e);
        }
    }
}
