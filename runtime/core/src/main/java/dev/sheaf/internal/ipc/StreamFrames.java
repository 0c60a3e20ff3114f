package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.Bytes;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Finds the messages of a stream, on disk or on a channel. The caller takes each body before it asks for more. */
final class StreamFrames {
    private static final String WRITTEN_BY_SHEAF = "sheaf:format";

    private final String file;
    private final IntFunction<ByteBuffer> next;
    private final Schema schema;
    private boolean endMarked;

    /** Reads the schema. The function gives the next bytes: as many as asked for, or fewer at the end. */
    StreamFrames(String file, IntFunction<ByteBuffer> next) {
        this.file = file;
        this.next = next;
        ByteBuffer metadata = nextMetadata();
        if (metadata == null) {
            throw Framing.damaged(file, "the stream ends before its schema");
        }
        schema = SchemaReader.fromMessage(file, metadata);
    }

    Schema schema() {
        return schema;
    }

    /** The next message's metadata, or null at the stream's end. */
    @Nullable
    ByteBuffer next() {
        ByteBuffer metadata = nextMetadata();
        // Others may leave the mark out. Sheaf never does, so without it the writer died or gave up.
        if (metadata == null && !endMarked && schema.getCustomMetadata().containsKey(WRITTEN_BY_SHEAF)) {
            throw Framing.cutShort(file, "the stream lacks its end mark, so its writer did not commit");
        }
        return metadata;
    }

    private @Nullable ByteBuffer nextMetadata() {
        ByteBuffer first = next.apply(4);
        if (first.limit() == 0) {
            return null;
        }
        int length = Bytes.getInt(whole(first, 4), 0);
        if (length == Framing.CONTINUATION) {
            length = Bytes.getInt(whole(next.apply(4), 4), 0);
            endMarked = length == 0;
        }
        return length == 0 ? null : whole(next.apply(checkLength(file, length)), length);
    }

    static int checkLength(String file, int length) {
        if (length < 0) {
            throw Framing.damaged(file, "a message has the length " + length);
        }
        if (length > Limits.METADATA_BYTES) {
            throw Limits.exceeded(file, "a message's metadata in bytes", length, Limits.METADATA_BYTES);
        }
        return length;
    }

    private ByteBuffer whole(ByteBuffer bytes, int length) {
        checkWhole(bytes.limit(), length);
        return bytes;
    }

    void checkWhole(long found, long expected) {
        if (found < expected) {
            throw Framing.cutShort(
                    file, "the stream ends within a message, with " + found + " of the next " + expected + " bytes");
        }
    }
}
