package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Source;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import org.apache.arrow.flatbuf.Footer;

/** Opens the file format through its footer. What lies before the first batch is never read: polars frames it wrongly. */
final class FileIndexer {
    private static final int TRAILER = 10;

    private final Input input;
    private final String file;

    /** The bytes that no block has claimed, so that a footer cannot multiply a batch by listing it again. */
    private long unclaimed;

    private FileIndexer(Input input) {
        this.input = input;
        this.file = input.name();
        this.unclaimed = input.size();
    }

    static Source index(Input input) {
        return Framing.parse(input.name(), "its footer", new FileIndexer(input)::read);
    }

    private Source read() {
        Footer footer = Footer.getRootAsFooter(footerBytes());
        IpcSource source = new IpcSource(input, SchemaReader.read(file, footer.schema()), Dictionaries.Kind.FILE);
        addAll(source, footer.dictionariesLength(), footer::dictionaries, true);
        addAll(source, footer.recordBatchesLength(), footer::recordBatches, false);
        return source;
    }

    private ByteBuffer footerBytes() {
        long end = input.size() - TRAILER;
        if (end < Framing.PREFIX || !Framing.startsFile(input.read(end + 4, TRAILER - 4))) {
            throw Framing.cutShort(
                    file, "it starts as an Arrow file, but has no footer after " + input.size() + " bytes");
        }
        int length = Bytes.getInt(input.read(end, 4), 0);
        if (length <= 0 || length > end - Framing.PREFIX) {
            throw Framing.damaged(file, "its footer claims " + length + " of its " + input.size() + " bytes");
        }
        return input.read(end - length, length);
    }

    private void addAll(
            IpcSource source, int count, IntFunction<org.apache.arrow.flatbuf.Block> blocks, boolean dictionaries) {
        if (count < 0 || count > input.size()) {
            throw Framing.damaged(file, "its footer claims " + count + " batches");
        }
        if (count > Limits.CHUNKS) {
            throw Limits.exceeded(file, "batches in a file", count, Limits.CHUNKS);
        }
        for (int i = 0; i < count; i++) {
            org.apache.arrow.flatbuf.Block listed = blocks.apply(i);
            Block block = locate(listed.offset(), StreamFrames.checkLength(file, listed.metaDataLength()));
            Message message = block.message();
            unclaimed -= listed.metaDataLength();
            if (message.bodyLength() > Math.min(unclaimed, input.size() - block.bodyAt())) {
                throw Framing.damaged(file, "its batches claim more than its " + input.size() + " bytes");
            }
            unclaimed -= message.bodyLength();
            if (dictionaries == (message.dictionary() == null)) {
                throw Framing.damaged(file, "its footer mixes up record batches and dictionaries");
            }
            source.add(block, message);
        }
    }

    private Block locate(long offset, int length) {
        int prefix = Bytes.getInt(input.read(offset, length), 0) == Framing.CONTINUATION ? Framing.PREFIX : 4;
        return new Block(input, offset + length, length - prefix);
    }
}
