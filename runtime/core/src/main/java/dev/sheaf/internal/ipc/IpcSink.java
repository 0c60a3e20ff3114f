package dev.sheaf.internal.ipc;

import com.google.flatbuffers.FlatBufferBuilder;
import dev.sheaf.internal.io.Outlet;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Sink;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.ipc.message.ArrowBlock;
import org.apache.arrow.vector.ipc.message.ArrowFooter;
import org.apache.arrow.vector.types.pojo.Schema;

/**
 * Writes a file or a stream. A stream sends a dictionary before the first batch that needs it, and again whenever it
 * changes. A file has each once, after its batches, when it has stopped growing.
 */
final class IpcSink implements Sink {
    private static final byte[] CUT_OFF = "cut off: the writer did not commit".getBytes(StandardCharsets.US_ASCII);

    private final Outlet out;
    private final MessageWriter messages;
    private final Schema schema;
    private final List<Layout> columns;
    private final boolean stream;
    private final List<ArrowBlock> batches = new ArrayList<>();

    /** A stream's dictionaries as they were last sent; a file's as they wait to be written. */
    private final Map<Long, EncodedBatch.Used> dictionaries = new LinkedHashMap<>();

    IpcSink(WritableByteChannel channel, Schema schema, boolean stream, Compression compression) throws IOException {
        this.out = new Outlet(channel);
        this.messages = new MessageWriter(out, compression);
        this.schema = schema;
        this.columns = Layout.of("the output", schema).children();
        this.stream = stream;
        if (!stream) {
            out.add(Framing.MAGIC);
            out.padTo(Framing.PREFIX);
        }
        messages.writeSchema(schema);
    }

    @Override
    public boolean replacesDictionaries() {
        return stream;
    }

    @Override
    public void write(StructData chunk) throws IOException {
        EncodedBatch batch = new EncodedBatch(columns, chunk.children(), chunk.rows());
        for (Map.Entry<Long, EncodedBatch.Used> used : batch.dictionaries.entrySet()) {
            EncodedBatch.Used before = dictionaries.put(used.getKey(), used.getValue());
            if (stream && (before == null || before.values() != used.getValue().values())) {
                EncodedBatch dictionary = encode(used.getValue());
                if (before == null || !dictionary.sameAs(encode(before))) {
                    messages.writeBatch(dictionary, used.getKey());
                }
            }
        }
        ArrowBlock block = messages.writeBatch(batch, null);
        if (!stream) {
            batches.add(block);
        }
    }

    private static EncodedBatch encode(EncodedBatch.Used dictionary) {
        return new EncodedBatch(
                List.of(dictionary.layout()),
                List.of(dictionary.values()),
                dictionary.values().rows());
    }

    @Override
    public long bytes() {
        long waiting = 0;
        if (!stream) {
            for (EncodedBatch.Used dictionary : dictionaries.values()) {
                waiting += dictionary.values().bytes();
            }
        }
        return out.position() + waiting;
    }

    @Override
    public void finish() throws IOException {
        List<ArrowBlock> written = new ArrayList<>();
        if (!stream) {
            for (Map.Entry<Long, EncodedBatch.Used> used : dictionaries.entrySet()) {
                written.add(messages.writeBatch(encode(used.getValue()), used.getKey()));
            }
        }
        dictionaries.clear();
        messages.addPrefix(0);
        if (!stream) {
            FlatBufferBuilder builder = new FlatBufferBuilder();
            builder.finish(new ArrowFooter(schema, written, batches).writeTo(builder));
            ByteBuffer footer = builder.dataBuffer().slice();
            out.add(footer);
            out.add(Bytes.allocate(4).putInt(footer.limit()));
            out.add(Framing.MAGIC);
        }
        out.finish();
    }

    /** Starts a message and does not end it, since other readers take a stream that just stops for a whole one. */
    @Override
    public void cutOff() throws IOException {
        if (messages.isBetweenMessages()) {
            messages.addPrefix(Long.BYTES * CUT_OFF.length);
            out.add(ByteBuffer.wrap(CUT_OFF));
            out.flush();
        }
    }
}
