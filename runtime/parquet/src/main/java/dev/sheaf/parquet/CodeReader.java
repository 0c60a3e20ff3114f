package dev.sheaf.parquet;

import org.jspecify.annotations.Nullable;

/** Reads the dictionary codes of a page in small batches, each checked against the dictionary. */
final class CodeReader {
    static final int BATCH = 512;

    private final RunReader runs;
    private final int entries;
    private final int[] batch;

    CodeReader(Cursor page, int entries, int mostValues) {
        this.runs = new RunReader(page, page.readByte());
        this.entries = entries;
        this.batch = new int[Math.min(BATCH, mostValues)];
    }

    static <T> T required(@Nullable T dictionary) {
        if (dictionary == null) {
            throw Fault.damaged("a page needs a dictionary, and the column has none");
        }
        return dictionary;
    }

    /** Up to {@link #BATCH} codes, in an array that the next call reuses. */
    int[] next(int count) {
        runs.read(batch, count);
        int outside = 0;
        for (int i = 0; i < count; i++) {
            outside |= batch[i] | (entries - 1 - batch[i]);
        }
        if (outside < 0) {
            throw Fault.damaged("a page has a code outside its dictionary of " + entries + " entries");
        }
        return batch;
    }
}
