package dev.sheaf.internal.order;

/** Consecutive spans of rows, with a search that takes constant time on average. Immutable and safe in any thread. */
public final class Spans {
    private final long[] starts;
    private final int shift;

    /** For each stretch of {@code 1 << shift} rows, the span that holds its first row. */
    private final int[] guide;

    /** Spans of these lengths, which may be 0. */
    public Spans(long[] lengths) {
        starts = new long[lengths.length + 1];
        for (int i = 0; i < lengths.length; i++) {
            starts[i + 1] = Math.addExact(starts[i], lengths[i]);
        }
        // Several stretches to a span make the search's first guess nearly always right, and so its branch predictable.
        long stretches = Math.max(lengths.length + 1L, Math.min(16L * lengths.length, 1 << 16));
        shift = Long.SIZE - Long.numberOfLeadingZeros(total() / stretches);
        guide = new int[total() == 0 ? 0 : (int) ((total() - 1) >>> shift) + 1];
        int span = 0;
        for (int i = 0; i < guide.length; i++) {
            span = search(span, (long) i << shift);
            guide[i] = span;
        }
    }

    public long total() {
        return starts[starts.length - 1];
    }

    /** The first row of a span; for the number of spans, the total. */
    public long start(int span) {
        return starts[span];
    }

    /** The span that holds a row. */
    public int find(long row) {
        return search(guide[(int) (row >>> shift)], row);
    }

    private int search(int from, long row) {
        int span = from;
        while (starts[span + 1] <= row) {
            span++;
        }
        return span;
    }
}
