package dev.sheaf.spi;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** A file format. Stateless, and safe in any thread. */
public interface Format {
    /** Whether a file that starts with these bytes (up to 16) is of this format. */
    boolean recognizes(ByteBuffer head);

    /** Reads the metadata. Every failure is a {@code SheafException} that names the input. */
    Source open(Input input);

    /** Whether this format writes files with an extension, given in lower case with no dot. */
    boolean writes(String extension);

    /**
     * Starts a file. The caller closes the channel.
     *
     * @param compression null for the format's default
     */
    Sink create(String extension, WritableByteChannel out, Schema schema, @Nullable Compression compression)
            throws IOException;
}
