package dev.sheaf.internal.order;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Batches of rows of similar length. The order is taken a pool at a time; a pool is sorted by length and cut into
 * steps, and the steps are shuffled. So memory is bounded, and resuming plans one pool again.
 */
public final class GroupedPlan implements Plan {
    private static final int STEPS_IN_POOL = 100;
    private static final int MOST_IN_POOL = 1 << 18;

    private final RowOrder order;
    private final Deal deal;
    private final Grouping grouping;
    private final @Nullable Shuffle shuffle;
    private final long end;
    private final long poolRows;
    private long done;
    private @Nullable Pool pool;

    public GroupedPlan(RowOrder order, Deal deal, Grouping grouping, @Nullable Shuffle shuffle, long done) {
        this.order = order;
        this.deal = deal;
        this.grouping = grouping;
        this.shuffle = shuffle;
        this.done = done;
        // Under a budget no batch size is the full one, and a step is complete once every rank has a row.
        long unit = grouping.maxTokens() > 0 ? deal.worldSize() : deal.fullStep();
        // Rows are dropped before they are sorted, or the longest would never be served.
        end = deal.dropLast() ? order.size() - order.size() % unit : order.size();
        long wanted = Math.min(STEPS_IN_POOL * Math.min(deal.fullStep(), MOST_IN_POOL), MOST_IN_POOL);
        poolRows = Math.max(1, wanted / unit) * unit;
    }

    @Override
    public long end() {
        return end;
    }

    @Override
    public long count() {
        long steps = 0;
        for (; done < end; steps++) {
            next();
        }
        return steps;
    }

    @Override
    public Step next() {
        if (pool == null || pool.reached == pool.to) {
            pool = new Pool();
            while (pool.reached < done) {
                pool.next();
            }
            if (pool.reached != done) {
                throw new IllegalArgumentException("no step ends after the checkpoint's " + done
                        + " rows; it was taken on data with other lengths");
            }
        }
        Step step = pool.next();
        done = step.done();
        return step;
    }

    /** The pool that holds the next row. The last one takes in the rows that would make a short one. */
    private final class Pool {
        final long to;
        long reached;

        private final RowOrder sorted;

        /** Where each batch starts among the sorted rows, step by step and rank by rank, and then where all end. */
        private final int[] cuts;

        private final RowOrder steps;
        private int served;

        Pool() {
            long last = Math.max(end / poolRows - 1, 0);
            long index = Math.min(done / poolRows, last);
            reached = index * poolRows;
            to = index == last ? end : reached + poolRows;
            long[] rows = new long[Math.toIntExact(to - reached)];
            Arrays.setAll(rows, i -> reached + i);
            order.translate(rows, rows.length);

            long[] byLength = new long[rows.length];
            Arrays.setAll(byLength, i -> (long) grouping.lengths().applyAsInt(rows[i]) << 32 | i);
            Arrays.sort(byLength);
            cuts = grouping.maxTokens() > 0 ? cutByBudget(byLength) : cutByCount(rows.length);
            Arrays.setAll(byLength, i -> rows[(int) byLength[i]]);
            sorted = new RowOrder.Listed(byLength);

            int count = (cuts.length - 1) / deal.worldSize();
            steps = shuffle == null
                    ? new RowOrder.Range(0, count)
                    : new Permutation(count, Keys.derive(~shuffle.key(), index));
        }

        Step next() {
            int first = (int) steps.at(served++) * deal.worldSize();
            int batch = first + deal.rank();
            reached += cuts[first + deal.worldSize()] - cuts[first];
            return new Step(sorted.pick(new RowOrder.Range(cuts[batch], cuts[batch + 1] - cuts[batch])), reached);
        }
    }

    private int[] cutByCount(int rows) {
        IntStream.Builder cuts = IntStream.builder();
        for (int from = 0; from < rows; ) {
            int step = (int) deal.nextStep(rows - from);
            for (int rank = 0; rank < deal.worldSize(); rank++) {
                cuts.add(from + (int) deal.shareStart(step, rank));
            }
            from += step;
        }
        return cuts.add(rows).build().toArray();
    }

    private int[] cutByBudget(long[] byLength) {
        PriorityQueue<Batch> batches = new PriorityQueue<>(
                Comparator.comparingInt(Batch::rows).reversed().thenComparingInt(Batch::from));
        for (int to = byLength.length; to > 0; ) {
            int longest = (int) (byLength[to - 1] >>> 32);
            int fitting = longest == 0 ? to : grouping.maxTokens() / longest;
            int rows = Math.min(Math.min(fitting, deal.batchSize()), to);
            to -= rows;
            batches.add(new Batch(to, rows));
        }
        // Every rank needs as many batches as the others, so the ones with most rows are halved.
        while (batches.size() % deal.worldSize() != 0) {
            Batch largest = batches.remove();
            int half = (largest.rows + 1) / 2;
            batches.add(new Batch(largest.from, half));
            batches.add(new Batch(largest.from + half, largest.rows - half));
        }
        return IntStream.concat(batches.stream().mapToInt(Batch::from), IntStream.of(byLength.length))
                .sorted()
                .toArray();
    }

    private record Batch(int from, int rows) {}
}
