package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Source;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.apache.arrow.vector.types.pojo.Schema;

/**
 * The record batches of a file, which an indexer adds before it shares the source. It keeps 20 bytes for each and
 * parses a batch's metadata again to read it.
 */
final class IpcSource implements Source {
    private static final int MOST_DICTIONARY_BATCHES = Limits.HEAP_BYTES / Dictionary.PIECE_BYTES;

    private final Input input;
    private final Schema schema;
    private final Layout layout;
    private final Dictionaries dictionaries;
    private final Windows windows;

    private long[] bodyAt = new long[8];
    private int[] metadataLength = new int[8];

    /** For each batch, where its chunks end in {@link #chunkRows}. */
    private int[] chunksEnd = new int[8];

    private int[] chunkRows = new int[8];
    private int batches;
    private int chunks;
    private int dictionaryBatches;

    IpcSource(Input input, Schema schema, Dictionaries.Kind kind) {
        this.input = input;
        this.schema = schema;
        this.layout = Layout.of(input.name(), schema);
        this.dictionaries = new Dictionaries(input.name(), layout, kind);
        this.windows = new Windows(input.name(), layout);
    }

    void add(Block block, Message message) {
        if (message.dictionary() != null) {
            if (++dictionaryBatches > MOST_DICTIONARY_BATCHES) {
                throw Limits.exceeded(
                        input.name(),
                        "dictionary batches (it grows with -Xmx)",
                        dictionaryBatches,
                        MOST_DICTIONARY_BATCHES);
            }
            long id = message.dictionary();
            dictionaries.add(id, message.delta(), block.bodyAt(), block::open);
            windows.weigh(id, dictionaries.values(id), new Body(message, input, block.bodyAt()));
            return;
        }
        int[] cut = windows.cut(new Body(message, input, block.bodyAt()));
        if (cut.length == 0) {
            return;
        }
        windows.checkCount((long) chunks + cut.length);
        if (batches == bodyAt.length) {
            bodyAt = Arrays.copyOf(bodyAt, 2 * batches);
            metadataLength = Arrays.copyOf(metadataLength, 2 * batches);
            chunksEnd = Arrays.copyOf(chunksEnd, 2 * batches);
        }
        if (chunks + cut.length > chunkRows.length) {
            chunkRows = Arrays.copyOf(chunkRows, Math.max(2 * chunks, chunks + cut.length));
        }
        System.arraycopy(cut, 0, chunkRows, chunks, cut.length);
        chunks += cut.length;
        bodyAt[batches] = block.bodyAt();
        metadataLength[batches] = block.metadataLength();
        chunksEnd[batches++] = chunks;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public List<Part> parts() {
        return new Parts();
    }

    private final class Parts extends AbstractList<Part> implements RandomAccess {
        @Override
        public Part get(int index) {
            return new RecordBatch(Objects.checkIndex(index, batches));
        }

        @Override
        public int size() {
            return batches;
        }
    }

    private final class RecordBatch implements Part {
        private final int index;

        RecordBatch(int index) {
            this.index = index;
        }

        @Override
        public int[] chunkRows() {
            return Arrays.copyOfRange(chunkRows, index == 0 ? 0 : chunksEnd[index - 1], chunksEnd[index]);
        }

        @Override
        public Iterator<StructData> read(Selection selection) {
            long at = bodyAt[index];
            Body body = new Block(input, at, metadataLength[index]).open();
            return new Chunks(layout, body, chunkRows(), id -> dictionaries.at(id, at), selection);
        }
    }
}
