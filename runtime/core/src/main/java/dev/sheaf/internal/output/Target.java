package dev.sheaf.internal.output;

import dev.sheaf.internal.store.Check;
import dev.sheaf.memory.StructData;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where a writer's rows go. For one thread at a time. */
public interface Target {
    /** The name for messages. */
    String name();

    /** What refuses the rows that cannot be stored here, if there are any. */
    @Nullable
    Check check();

    /** Whether a thread other than the caller's may write, between the caller's calls. */
    boolean takesAnyThread();

    /** Writes rows as one batch. Their buffers may be reused afterwards. */
    void write(StructData columns) throws IOException;

    /** The bytes written so far. */
    long bytes();

    /** Completes the output. A file or folder is then on disk and readable, though still hidden. */
    void finish() throws IOException;

    /** Moves finished output into place. If it throws, the output stays hidden, and {@link #leave} says where. */
    void publish() throws IOException;

    /** Ends the output with no commit, keeping what can be kept, and says what became of the rows. */
    String leave() throws IOException;

    /** Drops the output, whatever its state, and throws nothing. */
    void discard();
}
