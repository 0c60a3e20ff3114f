package dev.sheaf.internal.output;

import dev.sheaf.internal.store.Check;
import dev.sheaf.memory.StructData;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import org.jspecify.annotations.Nullable;

/** The caller's channel, which is never closed here. */
final class ChannelTarget implements Target {
    static final String NAME = "the channel";

    private final Encoding encoding;
    private final Encoding.Encoder encoder;
    private final boolean anyThread;
    private boolean ended;

    ChannelTarget(WritableByteChannel channel, Encoding encoding) throws IOException {
        this.encoding = encoding;
        this.encoder = encoding.start(channel);
        // Other channels may wrap streams that are tied to a thread, as a piped one is.
        this.anyThread = channel instanceof FileChannel;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public @Nullable Check check() {
        return encoding.check();
    }

    @Override
    public boolean takesAnyThread() {
        return anyThread;
    }

    @Override
    public void write(StructData columns) throws IOException {
        encoder.write(columns);
    }

    @Override
    public long bytes() {
        return encoder.sink().bytes();
    }

    @Override
    public void finish() throws IOException {
        ended = true;
        encoder.sink().finish();
    }

    @Override
    public void publish() {}

    @Override
    public String leave() throws IOException {
        if (!ended) {
            ended = true;
            encoder.sink().cutOff();
        }
        return "the output is marked as cut off";
    }

    @Override
    public void discard() {
        try {
            leave();
        } catch (IOException | RuntimeException e) {
            // A channel that takes no more bytes lacks the end mark, which says the same.
        }
    }
}
