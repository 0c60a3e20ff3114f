package dev.sheaf.memory;

import org.jspecify.annotations.Nullable;

/**
 * The rows that a gather copies: {@code count} runs, each given by its slot in a {@link Stock}, its first row there,
 * and its length. With no lengths, every run is one row.
 */
public record Picks(int[] slots, int[] starts, int @Nullable [] lengths, int count) {
    int length(int run) {
        return lengths == null ? 1 : lengths[run];
    }

    /** The number of rows in all runs. */
    int rows() {
        if (lengths == null) {
            return count;
        }
        long total = 0;
        for (int run = 0; run < count; run++) {
            total += lengths[run];
        }
        return Bytes.checkSize(total);
    }
}
