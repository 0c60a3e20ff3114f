package dev.sheaf.cli.profile;

import dev.sheaf.memory.ListData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The spread of lengths. Each is counted exactly until they outgrow the buckets, which then widen. For one thread. */
public final class Lengths {
    private static final int MOST_BUCKETS = 1024;

    private long[] buckets = new long[1];
    private int shift;
    private long count;
    private long sum;
    private int least = Integer.MAX_VALUE;
    private int most;

    /** How many lengths lay between two bounds, which both belong to it. */
    public record Bin(int from, int to, long count) {}

    void addAll(ListData lists) {
        for (int row = 0; row < lists.rows(); row++) {
            add(lists.length(row));
        }
    }

    void add(int length) {
        while (length >>> shift >= buckets.length) {
            grow();
        }
        buckets[length >>> shift]++;
        count++;
        sum += length;
        least = Math.min(least, length);
        most = Math.max(most, length);
    }

    private void grow() {
        if (buckets.length < MOST_BUCKETS) {
            buckets = Arrays.copyOf(buckets, 2 * buckets.length);
            return;
        }
        long[] wider = new long[MOST_BUCKETS];
        for (int i = 0; i < MOST_BUCKETS; i++) {
            wider[i / 2] += buckets[i];
        }
        buckets = wider;
        shift++;
    }

    public long count() {
        return count;
    }

    public int least() {
        return Math.min(least, most);
    }

    public int most() {
        return most;
    }

    public double mean() {
        return (double) sum / (double) count;
    }

    /** Whether two lengths differed. */
    public boolean varies() {
        return least() < most;
    }

    /** At most this many bins of one width, from the least length to the greatest. Their counts are exact. */
    public List<Bin> histogram(int mostBins) {
        List<Bin> bins = new ArrayList<>();
        int first = least() >>> shift;
        int last = most >>> shift;
        int step = (last - first) / mostBins + 1;
        for (int start = first; start <= last && count > 0; start += step) {
            int end = Math.min(start + step, last + 1);
            bins.add(new Bin(
                    Math.max(least, start << shift),
                    (int) Math.min(most, ((long) end << shift) - 1),
                    Arrays.stream(buckets, start, end).sum()));
        }
        return bins;
    }
}
