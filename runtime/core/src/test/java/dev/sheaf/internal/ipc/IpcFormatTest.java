package dev.sheaf.internal.ipc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.internal.io.BufferInput;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Sink;
import dev.sheaf.spi.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.GatheringByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.junit.jupiter.api.Test;

/** What the public API cannot show: which bytes are touched, copied and sent. */
class IpcFormatTest {
    private static final int ROWS = 10_000;
    private static final Schema SCHEMA = new Schema(List.of(
            Field.nullable("number", new ArrowType.Int(64, true)),
            new Field(
                    "label",
                    new FieldType(true, ArrowType.Utf8.INSTANCE, new DictionaryEncoding(0, false, null)),
                    List.of())));

    private final IpcFormat format = new IpcFormat();

    @Test
    void aBatchGoesOutInOneCallFromItsOwnBuffers() throws IOException {
        Recorder out = new Recorder();
        Sink sink = format.create("arrow", out, SCHEMA, null);
        StructData chunk = chunk("a");
        out.calls.clear();

        sink.write(chunk);

        assertThat(out.calls).hasSize(1);
        assertThat(out.calls.get(0)).allMatch(ByteBuffer::isDirect);
        // A change to the chunk shows in what was sent, so that was no copy.
        ((FlatData) chunk.child(0)).values().putLong(0, 77);
        assertThat(out.calls.get(0)).anyMatch(sent -> sent.limit() == 8 * ROWS && Bytes.getLong(sent, 0) == 77);
    }

    @Test
    void readingSharesTheFilesAlignedBytes() throws IOException {
        byte[] written = write("arrow", Compression.NONE, chunk("a"));
        ByteBuffer file = ByteBuffer.allocateDirect(written.length + 128)
                .alignedSlice(64)
                .put(written)
                .flip();

        StructData chunk = first(format.open(new BufferInput("file", file, Scratch.defaultFolder())), Selection.ALL);

        for (Data column : List.of(chunk.child(0), ((DictionaryData) chunk.child(1)).codes())) {
            assertThat(((FlatData) column).values().isDirect()).isTrue();
            assertThat(((FlatData) column).values().alignmentOffset(0, 64)).isZero();
        }
    }

    @Test
    void openingReadsOnlyMetadataAndReadingOnlyTheSelection() throws IOException {
        for (String extension : List.of("arrow", "arrows")) {
            for (Compression compression : Compression.values()) {
                Counter input = new Counter(write(extension, compression, chunk("a"), chunk("a")));

                Source source = format.open(input);
                assertThat(input.bytes).isLessThan(2000);

                StructData chunk = first(source, new Selection(Map.of(1, Selection.ALL)));
                assertThat(input.bytes).isLessThan(8L * ROWS);
                assertThat(((FlatData) chunk.child(0)).width()).isZero();
            }
        }
    }

    @Test
    void aStreamRepeatsADictionaryOnlyWhenItChanged() throws IOException {
        byte[] stream = write("arrows", Compression.NONE, chunk("a"), chunk("a"), chunk("b"), chunk("b"), chunk("a"));

        List<Data> dictionaries = format.open(new Counter(stream)).parts().stream()
                .map(part -> ((DictionaryData) part.read(Selection.ALL).next().child(1)).dictionary())
                .toList();

        assertThat(dictionaries).map(labels -> Utf8.get((ListData) labels, 0)).containsExactly("a", "a", "b", "b", "a");
        assertThat(Set.copyOf(dictionaries)).hasSize(3);
    }

    @Test
    void everyBatchOfAFileSeesItsLastDictionary() throws IOException {
        byte[] file = write("arrow", Compression.NONE, chunk("a"), chunk("a", "b"));

        DictionaryData first = (DictionaryData)
                first(format.open(new Counter(file)), Selection.ALL).child(1);

        assertThat(first.dictionary().rows()).isEqualTo(2);
    }

    private static StructData first(Source source, Selection selection) {
        return source.parts().get(0).read(selection).next();
    }

    private static StructData chunk(String... labels) {
        byte[] noise = new byte[8 * ROWS];
        new Random(1).nextBytes(noise);
        FlatData numbers =
                new FlatData(ROWS, 8, ByteBuffer.allocateDirect(noise.length).put(0, noise));
        FlatData codes = new FlatData(ROWS, 4, ByteBuffer.allocateDirect(4 * ROWS));
        return new StructData(ROWS, List.of(numbers, new DictionaryData(codes, Utf8.of(List.of(labels)))));
    }

    private byte[] write(String extension, Compression compression, StructData... chunks) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Sink sink = format.create(extension, Channels.newChannel(bytes), SCHEMA, compression);
        for (StructData chunk : chunks) {
            sink.write(chunk);
        }
        sink.finish();
        assertThat(sink.bytes()).isEqualTo(bytes.size());
        return bytes.toByteArray();
    }

    private static final class Counter implements Input {
        private final Input content;
        long bytes;

        Counter(byte[] content) {
            this.content = new BufferInput("file", ByteBuffer.wrap(content), Scratch.defaultFolder());
        }

        @Override
        public String name() {
            return content.name();
        }

        @Override
        public long size() {
            return content.size();
        }

        @Override
        public ByteBuffer read(long position, int length) {
            bytes += length;
            return content.read(position, length);
        }
    }

    private static final class Recorder implements GatheringByteChannel {
        final List<List<ByteBuffer>> calls = new ArrayList<>();

        @Override
        public long write(ByteBuffer[] buffers, int first, int count) {
            List<ByteBuffer> call = List.of(buffers).subList(first, first + count);
            calls.add(call);
            long bytes = call.stream().mapToLong(ByteBuffer::remaining).sum();
            call.forEach(buffer -> buffer.position(buffer.limit()));
            return bytes;
        }

        @Override
        public long write(ByteBuffer[] buffers) {
            return write(buffers, 0, buffers.length);
        }

        @Override
        public int write(ByteBuffer buffer) {
            return (int) write(new ByteBuffer[] {buffer});
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
