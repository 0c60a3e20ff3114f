package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.io.Inlet;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Source;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a channel, in bounded memory, for one thread. A stream is read message by message and no further than
 * its end mark. A format that has a footer (an Arrow file, Parquet) is first copied whole to a temporary file. The
 * caller closes the channel.
 */
public final class StreamReader {

    private final Source start;
    private final Function<Selection, @Nullable StructData> chunks;
    private @Nullable RuntimeException failure;

    /** Reads the schema. */
    public StreamReader(ReadableByteChannel channel, String name, Path scratchFolder) {
        Inlet inlet = new Inlet(channel, name, scratchFolder);
        ByteBuffer head = inlet.read(Framing.PREFIX);
        if (Framing.startsStream(head)) {
            Messages messages = new Messages(inlet, name, head);
            start = messages;
            chunks = messages::next;
        } else {
            ByteBuffer first = join(head, inlet.read(Formats.START_BYTES - Framing.PREFIX));
            start = Formats.forContent(name, first).open(inlet.readRest(first));
            chunks = new Parts(start.parts().iterator())::next;
        }
    }

    /**
     * The schema, and the rows that can be looked at before {@link #next} and still be read by it: all of a file, or the
     * first record batch of a stream. Asking for its parts waits for that batch.
     */
    public Source start() {
        return start;
    }

    /**
     * The next stored chunk, which stays valid for as long as it is held, or null at the end. Every call gives the same
     * selection. After a failure, every call fails alike.
     */
    public @Nullable StructData next(Selection selection) {
        if (failure != null) {
            throw failure;
        }
        try {
            return chunks.apply(selection);
        } catch (RuntimeException e) {
            failure = e;
            throw e;
        }
    }

    private static ByteBuffer join(ByteBuffer first, ByteBuffer second) {
        return Bytes.allocate((long) first.remaining() + second.remaining())
                .put(first)
                .put(second)
                .flip();
    }

    private static final class Parts {
        private final Iterator<Part> parts;
        private Iterator<StructData> chunks = Collections.emptyIterator();

        Parts(Iterator<Part> parts) {
            this.parts = parts;
        }

        @Nullable
        StructData next(Selection selection) {
            while (!chunks.hasNext() && parts.hasNext()) {
                chunks = parts.next().read(selection);
            }
            return chunks.hasNext() ? chunks.next() : null;
        }
    }

    /** A record batch that has come whole. */
    private record Arrived(
            Layout layout, Message message, Input bytes, int[] chunkRows, LongFunction<Dictionary> dictionaries)
            implements Part {
        @Override
        public Iterator<StructData> read(Selection selection) {
            return new Chunks(layout, new Body(message, bytes, 0), chunkRows, dictionaries, selection);
        }
    }

    private static final class Messages implements Source {
        private final Inlet inlet;
        private final String name;
        private final ByteBuffer head;
        private final StreamFrames frames;
        private final Layout layout;
        private final Dictionaries dictionaries;
        private final Windows windows;
        private final Map<Long, Long> keptById = new HashMap<>();
        private long kept;
        private long count;
        private boolean ended;
        private @Nullable Part arrived;
        private Iterator<StructData> batch = Collections.emptyIterator();
        private @Nullable Scratch spooled;

        Messages(Inlet inlet, String name, ByteBuffer head) {
            this.inlet = inlet;
            this.name = name;
            this.head = head;
            this.frames = new StreamFrames(name, this::take);
            this.layout = Layout.of(name, frames.schema());
            this.dictionaries = new Dictionaries(name, layout, Dictionaries.Kind.CHANNEL);
            this.windows = new Windows(name, layout);
        }

        /** The next bytes, starting with those that told the format. */
        private ByteBuffer take(int length) {
            if (!head.hasRemaining()) {
                return inlet.read(length);
            }
            ByteBuffer known = head.slice(head.position(), Math.min(length, head.remaining()));
            head.position(head.position() + known.limit());
            return join(known, inlet.read(length - known.limit()));
        }

        @Override
        public Schema schema() {
            return frames.schema();
        }

        @Override
        public List<Part> parts() {
            try {
                while (!ended && arrived == null) {
                    readMessage();
                }
                return arrived == null ? List.of() : List.of(arrived);
            } catch (RuntimeException e) {
                dropSpooled();
                throw e;
            }
        }

        @Nullable
        StructData next(Selection selection) {
            try {
                if (!batch.hasNext()) {
                    batch = Collections.emptyIterator();
                    List<Part> parts = parts();
                    if (parts.isEmpty()) {
                        return null;
                    }
                    arrived = null;
                    batch = parts.get(0).read(selection);
                }
                StructData chunk = batch.next();
                if (!batch.hasNext()) {
                    dropSpooled();
                }
                return chunk;
            } catch (RuntimeException e) {
                dropSpooled();
                throw e;
            }
        }

        private void readMessage() {
            dropSpooled();
            ByteBuffer metadata = frames.next();
            if (metadata == null) {
                ended = true;
                return;
            }
            Message message = Message.parse(name, metadata);
            Input bytes = inlet.readLarge(message.bodyLength());
            spooled = bytes instanceof Scratch scratch ? scratch : null;
            frames.checkWhole(bytes.size(), message.bodyLength());
            long position = ++count;
            if (message.dictionary() == null) {
                int[] cut = windows.cut(new Body(message, bytes, 0));
                arrived = cut.length == 0
                        ? null
                        : new Arrived(layout, message, bytes, cut, id -> dictionaries.at(id, position));
                return;
            }
            long id = message.dictionary();
            Input lasting = spooled == null ? bytes : spooled.map();
            if (dictionaries.add(id, message.delta(), position, () -> new Body(message, lasting, 0))) {
                kept -= Objects.requireNonNullElse(keptById.remove(id), 0L);
            }
            windows.weigh(id, dictionaries.values(id), new Body(message, lasting, 0));
            long cost = Dictionary.PIECE_BYTES + metadata.limit() + (spooled == null ? bytes.size() : 0);
            keptById.merge(id, cost, Long::sum);
            kept += cost;
            if (kept > Limits.HEAP_BYTES) {
                throw Limits.exceeded(
                        name, "a stream's dictionaries in bytes (a quarter of the heap)", kept, Limits.HEAP_BYTES);
            }
        }

        private void dropSpooled() {
            if (spooled != null) {
                spooled.close();
                spooled = null;
            }
        }
    }
}
