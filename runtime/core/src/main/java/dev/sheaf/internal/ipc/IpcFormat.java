package dev.sheaf.internal.ipc;

import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Format;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Sink;
import dev.sheaf.spi.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Arrow's file format (also called Feather) and its stream format. */
public final class IpcFormat implements Format {
    /** For {@link java.util.ServiceLoader}. */
    public IpcFormat() {}

    @Override
    public boolean recognizes(ByteBuffer head) {
        return Framing.startsFile(head) || Framing.startsStream(head);
    }

    @Override
    public Source open(Input input) {
        ByteBuffer head = input.read(0, (int) Math.min(input.size(), Framing.PREFIX));
        return Framing.startsFile(head) ? FileIndexer.index(input) : StreamIndexer.index(input);
    }

    @Override
    public boolean writes(String extension) {
        return extension.equals("arrow") || extension.equals("feather") || extension.equals("arrows");
    }

    @Override
    public Sink create(String extension, WritableByteChannel out, Schema schema, @Nullable Compression compression)
            throws IOException {
        return new IpcSink(
                out, schema, extension.equals("arrows"), Objects.requireNonNullElse(compression, Compression.NONE));
    }
}
