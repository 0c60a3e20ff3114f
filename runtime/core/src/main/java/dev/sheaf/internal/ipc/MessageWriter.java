package dev.sheaf.internal.ipc;

import com.google.flatbuffers.FlatBufferBuilder;
import dev.sheaf.internal.io.Outlet;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Compression;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.arrow.flatbuf.BodyCompression;
import org.apache.arrow.flatbuf.BodyCompressionMethod;
import org.apache.arrow.flatbuf.CompressionType;
import org.apache.arrow.flatbuf.DictionaryBatch;
import org.apache.arrow.flatbuf.FieldNode;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.MetadataVersion;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.vector.ipc.message.ArrowBlock;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Frames messages and sends each whole before it returns. */
final class MessageWriter {
    /** Bodies and large buffers start on a cache line, which suits whatever maps the file. */
    private static final int LINE = 64;

    private static final int LARGE = 1024;

    /** Small buffers get what the widest value needs. */
    private static final int WORD = 16;

    private final Outlet out;
    private final Compression compression;
    private final Compressor compressor;
    private final FlatBufferBuilder builder = new FlatBufferBuilder();
    private long lastEnd;

    MessageWriter(Outlet out, Compression compression) {
        this.out = out;
        this.compression = compression;
        this.compressor = new Compressor(compression);
    }

    /** Whether the channel has had whole messages only. */
    boolean isBetweenMessages() {
        return out.sent() == lastEnd;
    }

    void writeSchema(Schema schema) throws IOException {
        builder.clear();
        write(MessageHeader.Schema, schema.getSchema(builder), List.of(), new long[1]);
    }

    /** Writes a record batch, or the dictionary with an id. */
    ArrowBlock writeBatch(EncodedBatch batch, @Nullable Long dictionary) throws IOException {
        List<ByteBuffer> buffers = compressor.compress(batch.buffers);
        long[] offsets = new long[buffers.size() + 1];
        long end = 0;
        for (int i = 0; i < buffers.size(); i++) {
            int size = buffers.get(i).limit();
            offsets[i] = align(end, size >= LARGE ? LINE : WORD);
            end = offsets[i] + size;
        }
        offsets[buffers.size()] = align(end, Long.BYTES);

        builder.clear();
        int header = describe(batch, buffers, offsets);
        if (dictionary == null) {
            return write(MessageHeader.RecordBatch, header, buffers, offsets);
        }
        header = DictionaryBatch.createDictionaryBatch(builder, dictionary, header, false);
        return write(MessageHeader.DictionaryBatch, header, buffers, offsets);
    }

    private int describe(EncodedBatch batch, List<ByteBuffer> buffers, long[] offsets) {
        // A flatbuffer is built from its end.
        RecordBatch.startNodesVector(builder, batch.nodes.size());
        for (int i = batch.nodes.size() - 1; i >= 0; i--) {
            FieldNode.createFieldNode(
                    builder, batch.nodes.get(i).length(), batch.nodes.get(i).nulls());
        }
        int nodes = builder.endVector();
        RecordBatch.startBuffersVector(builder, buffers.size());
        for (int i = buffers.size() - 1; i >= 0; i--) {
            org.apache.arrow.flatbuf.Buffer.createBuffer(
                    builder, offsets[i], buffers.get(i).limit());
        }
        int places = builder.endVector();
        int codec = compression == Compression.NONE
                ? 0
                : BodyCompression.createBodyCompression(
                        builder,
                        compression == Compression.LZ4 ? CompressionType.LZ4_FRAME : CompressionType.ZSTD,
                        BodyCompressionMethod.BUFFER);
        return RecordBatch.createRecordBatch(builder, batch.rows, nodes, places, codec, 0);
    }

    /** The last of the offsets is the body's length. */
    private ArrowBlock write(byte type, int header, List<ByteBuffer> buffers, long[] offsets) throws IOException {
        long bodyLength = offsets[buffers.size()];
        builder.finish(org.apache.arrow.flatbuf.Message.createMessage(
                builder, MetadataVersion.V5, type, header, bodyLength, 0));
        ByteBuffer metadata = builder.dataBuffer().slice();
        long start = out.position();
        long body = align(start + Framing.PREFIX + metadata.limit(), LINE);
        addPrefix((int) (body - start) - Framing.PREFIX);
        out.add(metadata);
        for (int i = 0; i < buffers.size(); i++) {
            out.padTo(body + offsets[i]);
            out.add(buffers.get(i));
        }
        out.padTo(body + bodyLength);
        out.flush();
        lastEnd = out.sent();
        return new ArrowBlock(start, (int) (body - start), bodyLength);
    }

    /** Announces metadata of a length; 0 marks the end. */
    void addPrefix(int length) throws IOException {
        out.add(Bytes.allocate(Framing.PREFIX).putInt(Framing.CONTINUATION).putInt(length));
    }

    private static long align(long position, int multiple) {
        return (position + multiple - 1) & -multiple;
    }
}
