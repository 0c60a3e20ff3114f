package dev.sheaf.spi;

import dev.sheaf.memory.StructData;
import java.io.IOException;

/** A file being written, by one thread at a time. */
public interface Sink {
    /**
     * Whether each chunk may bring a dictionary of its own, as in a stream. If not, a field's dictionary in each chunk
     * starts with the whole of the one before.
     */
    boolean replacesDictionaries();

    /** Writes a stored chunk. Its buffers may be reused afterwards, except those of its dictionaries. */
    void write(StructData chunk) throws IOException;

    /** The bytes written so far, with an estimate for any that are held back. */
    long bytes();

    /** Completes the file. */
    void finish() throws IOException;

    /** Ends the output so that no reader takes it for a whole file. */
    void cutOff() throws IOException;
}
