package dev.sheaf.parquet;

import dev.sheaf.memory.FlatBuilder;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Decodes DELTA_LENGTH_BYTE_ARRAY, and DELTA_BYTE_ARRAY, whose values each start with a part of the one before. */
final class DeltaStrings {
    private final Cursor in;
    private final @Nullable DeltaReader prefixes;
    private final DeltaReader suffixes;
    private final Budget budget = new Budget("one value");
    private final FlatBuilder current = new FlatBuilder(1, false);

    DeltaStrings(Cursor in, boolean prefixed) {
        this.in = in;
        this.prefixes = prefixed ? DeltaReader.take(in) : null;
        this.suffixes = DeltaReader.take(in);
    }

    /** Moves to the next value and returns its length. */
    int next() {
        int prefix = prefixes == null ? 0 : (int) prefixes.next();
        if (prefix < 0 || prefix > current.rows()) {
            throw Fault.damaged("a value claims to share " + prefix + " bytes with one of " + current.rows());
        }
        int suffix = (int) suffixes.next();
        int from = in.skip(suffix);
        current.truncate(prefix);
        int at = budget.claim(current, suffix);
        current.buffer().put(at, in.page, from, suffix);
        current.advance(suffix);
        return current.rows();
    }

    void copyTo(ByteBuffer out, int at) {
        out.put(at, current.buffer(), 0, current.rows());
    }
}
