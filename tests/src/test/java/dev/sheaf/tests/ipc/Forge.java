package dev.sheaf.tests.ipc;

import com.google.flatbuffers.FlatBufferBuilder;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.arrow.flatbuf.BodyCompression;
import org.apache.arrow.flatbuf.Buffer;
import org.apache.arrow.flatbuf.DictionaryBatch;
import org.apache.arrow.flatbuf.FieldNode;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.MetadataVersion;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/** Writes Arrow streams whose messages say whatever a test wants, which no real writer would. */
final class Forge {
    static final byte[] NONE = {};
    static final ArrowType INT = new ArrowType.Int(32, true);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int codec = -1;
    private boolean overlapping;
    private long[] dataBuffers = {};

    static Forge stream(Field... fields) {
        return withSchema(new Schema(List.of(fields))::getSchema);
    }

    static Forge withSchema(ToIntFunction<FlatBufferBuilder> schema) {
        return new Forge().message(MessageHeader.Schema, schema, 0);
    }

    static Field field(String name, ArrowType type, Field... children) {
        return new Field(name, FieldType.nullable(type), List.of(children));
    }

    static Field coded(String name, long id, ArrowType type, Field... children) {
        return new Field(name, new FieldType(true, type, new DictionaryEncoding(id, false, null)), List.of(children));
    }

    static byte[] ints(int... values) {
        byte[] bytes = new byte[4 * values.length];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
        return bytes;
    }

    /** A compressed buffer: the size that it claims, and its frames. */
    static byte[] claiming(long size, byte[] frames) {
        byte[] bytes = new byte[8 + frames.length];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putLong(size).put(frames);
        return bytes;
    }

    Forge compressed(byte type) {
        codec = type;
        return this;
    }

    /** Lets a batch's last buffer stand for all of them. */
    Forge overlapping() {
        overlapping = true;
        return this;
    }

    Forge dataBuffers(long... counts) {
        dataBuffers = counts;
        return this;
    }

    /** A batch whose fields have these lengths and no nulls. The first is the batch's too. */
    Forge batch(List<? extends Number> lengths, byte[]... buffers) {
        byte[][] stored = overlapping ? new byte[][] {buffers[buffers.length - 1]} : buffers;
        return message(MessageHeader.RecordBatch, builder -> describe(builder, lengths, buffers), size(stored))
                .body(stored);
    }

    Forge dictionary(long id, boolean delta, List<? extends Number> lengths, byte[]... buffers) {
        ToIntFunction<FlatBufferBuilder> header = builder ->
                DictionaryBatch.createDictionaryBatch(builder, id, describe(builder, lengths, buffers), delta);
        return message(MessageHeader.DictionaryBatch, header, size(buffers)).body(buffers);
    }

    Forge message(byte type, ToIntFunction<FlatBufferBuilder> header, long bodyLength) {
        FlatBufferBuilder builder = new FlatBufferBuilder();
        builder.finish(
                Message.createMessage(builder, MetadataVersion.V5, type, header.applyAsInt(builder), bodyLength, 0));
        byte[] metadata = builder.sizedByteArray();
        return body(ints(-1, (int) size(metadata)), metadata);
    }

    Forge body(byte[]... buffers) {
        for (byte[] buffer : buffers) {
            out.writeBytes(Arrays.copyOf(buffer, (int) size(buffer)));
        }
        return this;
    }

    byte[] bytes() {
        return out.toByteArray();
    }

    private int describe(FlatBufferBuilder builder, List<? extends Number> lengths, byte[][] buffers) {
        RecordBatch.startNodesVector(builder, lengths.size());
        for (int i = lengths.size() - 1; i >= 0; i--) {
            FieldNode.createFieldNode(builder, lengths.get(i).longValue(), 0);
        }
        int nodes = builder.endVector();
        RecordBatch.startBuffersVector(builder, buffers.length);
        long end = size(buffers);
        for (int i = buffers.length - 1; i >= 0; i--) {
            end -= size(buffers[i]);
            Buffer.createBuffer(builder, overlapping ? 0 : end, buffers[i].length);
        }
        int places = builder.endVector();
        int compression = codec < 0 ? 0 : BodyCompression.createBodyCompression(builder, (byte) codec, (byte) 0);
        int counts = RecordBatch.createVariadicBufferCountsVector(builder, dataBuffers);
        return RecordBatch.createRecordBatch(builder, lengths.get(0).longValue(), nodes, places, compression, counts);
    }

    private static long size(byte[]... buffers) {
        return Arrays.stream(buffers)
                .mapToLong(buffer -> (buffer.length + 7) & -8)
                .sum();
    }
}
