package dev.sheaf.internal.ipc;

import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.spi.Compression;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.arrow.flatbuf.BodyCompression;
import org.apache.arrow.flatbuf.CompressionType;
import org.apache.arrow.flatbuf.DictionaryBatch;
import org.apache.arrow.flatbuf.FieldNode;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.MetadataVersion;
import org.apache.arrow.flatbuf.RecordBatch;
import org.jspecify.annotations.Nullable;

/**
 * The metadata of a record batch or a dictionary batch, copied out of its flatbuffer.
 *
 * @param nodes a length and a null count for each field, depth first
 * @param buffers an offset in the body and a length for each buffer
 * @param dataBuffers how many buffers of data each view field has
 * @param dictionary the id of the dictionary that it carries, or null for a record batch
 */
record Message(
        short version,
        long bodyLength,
        long rows,
        long[] nodes,
        long[] buffers,
        long[] dataBuffers,
        Compression compression,
        @Nullable Long dictionary,
        boolean delta) {

    static Message parse(String file, ByteBuffer metadata) {
        return Framing.parse(file, "a batch's metadata", () -> {
            org.apache.arrow.flatbuf.Message message = org.apache.arrow.flatbuf.Message.getRootAsMessage(metadata);
            checkVersion(file, message.version());
            if (message.headerType() == MessageHeader.RecordBatch) {
                return of(file, message, (RecordBatch) message.header(new RecordBatch()), null, false);
            }
            if (message.headerType() == MessageHeader.DictionaryBatch
                    && message.header(new DictionaryBatch()) instanceof DictionaryBatch batch) {
                return of(file, message, batch.data(), batch.id(), batch.isDelta());
            }
            throw Framing.damaged(file, "expected a batch, found a message of type " + message.headerType());
        });
    }

    static void checkVersion(String file, short version) {
        if (version < MetadataVersion.V4 || version > MetadataVersion.V5) {
            throw new UnsupportedException(Text.printable(file) + ": expected Arrow metadata version V4 or V5, found V"
                    + (version + 1) + "; unless the file is damaged, save it again with pyarrow");
        }
    }

    private static Message of(
            String file,
            org.apache.arrow.flatbuf.Message message,
            @Nullable RecordBatch batch,
            @Nullable Long dictionary,
            boolean delta) {
        if (batch == null || batch.length() < 0 || message.bodyLength() < 0) {
            throw Framing.damaged(file, "a batch has no header, or a negative length");
        }
        int size = message.getByteBuffer().limit();
        long[] nodes = new long[2 * count(file, batch.nodesLength(), size / 16)];
        FieldNode node = new FieldNode();
        for (int i = 0; i < nodes.length; i += 2) {
            nodes[i] = batch.nodes(node, i / 2).length();
            nodes[i + 1] = node.nullCount();
        }
        long[] buffers = new long[2 * count(file, batch.buffersLength(), size / 16)];
        org.apache.arrow.flatbuf.Buffer buffer = new org.apache.arrow.flatbuf.Buffer();
        for (int i = 0; i < buffers.length; i += 2) {
            buffers[i] = batch.buffers(buffer, i / 2).offset();
            buffers[i + 1] = buffer.length();
        }
        long[] dataBuffers = new long[count(file, batch.variadicBufferCountsLength(), size / 8)];
        Arrays.setAll(dataBuffers, batch::variadicBufferCounts);
        return new Message(
                message.version(),
                message.bodyLength(),
                batch.length(),
                nodes,
                buffers,
                dataBuffers,
                compressionOf(file, batch.compression()),
                dictionary,
                delta);
    }

    private static int count(String file, int claimed, int room) {
        if (claimed < 0 || claimed > room) {
            throw Framing.damaged(file, "a batch claims " + claimed + " entries, more than its metadata can hold");
        }
        if (claimed > Limits.BUFFERS) {
            throw Limits.exceeded(file, "buffers in a record batch", claimed, Limits.BUFFERS);
        }
        return claimed;
    }

    private static Compression compressionOf(String file, @Nullable BodyCompression compression) {
        if (compression == null) {
            return Compression.NONE;
        }
        return switch (compression.codec()) {
            case CompressionType.LZ4_FRAME -> Compression.LZ4;
            case CompressionType.ZSTD -> Compression.ZSTD;
            default -> throw Framing.damaged(file, "expected LZ4 or ZSTD, found compression " + compression.codec());
        };
    }
}
