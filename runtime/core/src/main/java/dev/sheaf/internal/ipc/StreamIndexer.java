package dev.sheaf.internal.ipc;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Source;
import java.nio.ByteBuffer;

/** Opens a stream that lies on disk, by stepping from one message's header to the next. */
final class StreamIndexer {
    private final Input input;
    private long position;

    private StreamIndexer(Input input) {
        this.input = input;
    }

    static Source index(Input input) {
        return new StreamIndexer(input).walk();
    }

    private Source walk() {
        StreamFrames frames = new StreamFrames(input.name(), this::take);
        IpcSource source = new IpcSource(input, frames.schema(), Dictionaries.Kind.STREAM);
        for (ByteBuffer metadata = frames.next(); metadata != null; metadata = frames.next()) {
            Message message = Message.parse(input.name(), metadata);
            frames.checkWhole(input.size() - position, message.bodyLength());
            source.add(new Block(input, position, metadata.limit()), message);
            position += message.bodyLength();
        }
        ByteBuffer after = take(4);
        if (after.limit() == 4 && Bytes.getInt(after, 0) == Framing.CONTINUATION) {
            throw new BadFileException(
                    input.name(),
                    "more messages follow the stream's end, as when files are joined; keep each stream in its own file");
        }
        return source;
    }

    private ByteBuffer take(int length) {
        ByteBuffer bytes = input.read(position, (int) Math.min(length, input.size() - position));
        position += bytes.limit();
        return bytes;
    }
}
