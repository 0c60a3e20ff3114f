package dev.sheaf;

import static dev.sheaf.BatchSettings.atLeast;

import dev.sheaf.internal.load.Probe;
import dev.sheaf.internal.order.Shuffle;
import dev.sheaf.internal.order.Weights;
import dev.sheaf.memory.StructData;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One epoch of a dataset, in batches. It is immutable and safe in any thread: each option returns a changed copy, and
 * the options may be called in any order. Every iterator serves the same batches.
 *
 * <p>A batch stays valid for as long as it is held, unless {@link #reuseBuffers()} is on.
 *
 * @param <B> the batch, or what {@link #map} makes of it
 */
public final class Batches<B> implements Iterable<B> {
    private static final int DEEPEST_PREFETCH = 1024;

    private final BatchSettings settings;
    private final Function<StructData, B> finish;

    Batches(BatchSettings settings, Function<StructData, B> finish) {
        this.settings = settings;
        this.finish = finish;
    }

    private Batches<B> with(Consumer<BatchSettings> change) {
        BatchSettings changed = settings.copy();
        change.accept(changed);
        return new Batches<>(changed, finish);
    }

    /**
     * Shuffles all rows, in constant memory. The order is a function of seed, epoch and the dataset's size alone: the
     * same on every JDK, in every format and for every cut into files.
     */
    public Batches<B> shuffle(long seed, int epoch) {
        return with(next -> next.shuffle = new Shuffle(seed, epoch, 0, 0));
    }

    /** A shuffle for data larger than memory, with blocks of 1,024 rows and 64 blocks to a window. */
    public Batches<B> shuffleBlocks(long seed, int epoch) {
        return shuffleBlocks(seed, epoch, 1024, 64);
    }

    /**
     * A shuffle for data larger than memory. It takes blocks of consecutive rows in a random order and mixes the rows of
     * a few at a time, so the disk is read in long runs and only one window of blocks has to fit in memory.
     */
    public Batches<B> shuffleBlocks(long seed, int epoch, int blockRows, int windowBlocks) {
        Shuffle shuffle = new Shuffle(
                seed, epoch, atLeast(1, blockRows, "a block's rows"), atLeast(1, windowBlocks, "a window's blocks"));
        return with(next -> next.shuffle = shuffle);
    }

    /** Leaves out the last step, on all ranks, if it cannot fill every rank's batch. */
    public Batches<B> dropLast() {
        return with(next -> next.dropLast = true);
    }

    /**
     * One rank's share. The ranks together serve every row exactly once, and each gets the same number of batches. A
     * step deals its rows evenly, and no batch is empty unless there are too few rows to go round.
     */
    public Batches<B> shard(int rank, int worldSize) {
        if (rank < 0 || rank >= atLeast(1, worldSize, "the world size")) {
            throw new IllegalArgumentException(
                    "the rank must be from 0 to the world size less 1, found rank " + rank + " of " + worldSize);
        }
        return with(next -> {
            next.rank = rank;
            next.worldSize = worldSize;
        });
    }

    /**
     * Resumes, in constant time, with the rows that an unbroken run would still have served. The batch size and the
     * world size may differ, unless rows are grouped by length.
     *
     * <p>With no shuffle of their own, the batches take the checkpoint's. Any other difference in seed, epoch or kind of
     * order makes {@link #iterator()} throw {@link IllegalArgumentException}.
     *
     * @throws IllegalArgumentException if the checkpoint is of a dataset of another size
     */
    public Batches<B> startAt(Checkpoint checkpoint) {
        if (checkpoint.size() != settings.dataset.size()) {
            throw new IllegalArgumentException("cannot resume: the checkpoint was taken on a dataset of size "
                    + checkpoint.size() + ", but this one has size " + settings.dataset.size()
                    + "; open the same data, or start the epoch again");
        }
        return with(next -> next.start = checkpoint);
    }

    /**
     * Makes up to this many batches ahead (at most 1,024; 0 for none) on daemon threads, one to a core at most. The
     * order stays, and a failure is thrown by the {@code next()} of its batch. Threads with nothing to do end by
     * themselves, so a loop may be left at any time.
     *
     * <p>Without this call, a long pass over scattered rows has up to four small batches made ahead on one thread, unless
     * it has a transform or reuses buffers.
     */
    public Batches<B> prefetch(int batches) {
        int depth = Math.min(atLeast(0, batches, "the number of batches to prefetch"), DEEPEST_PREFETCH);
        return with(next -> next.prefetch = depth);
    }

    /**
     * Puts every batch in direct buffers that are used again, which is faster and lets an engine take them with no copy.
     * A batch then expires at its iterator's next {@code next()}, and its accessors throw. Records and {@code copy()}
     * own their data.
     */
    public Batches<B> reuseBuffers() {
        return with(next -> next.reuseBuffers = true);
    }

    /** Transforms each batch. Under {@link #prefetch} the function runs on the workers, on several at once. */
    public <T> Batches<T> map(Function<? super B, ? extends T> transform) {
        BatchSettings changed = settings.copy();
        changed.transformed = true;
        return new Batches<>(changed, finish.andThen(transform));
    }

    /**
     * Puts rows of similar length together, so that little is padded. The rows of about 100 steps at a time are sorted
     * by length and cut into steps, which a shuffle then mixes.
     *
     * @param column a list, a text or a tensor of varying shape; a dotted path reaches into nested records
     */
    public Batches<B> groupByLength(String column) {
        return with(next -> next.grouping = probe(column).grouping(0));
    }

    /**
     * As {@link #groupByLength(String)}, under a budget: a batch's rows times its longest row are at most {@code
     * maxTokens}, and the batch size only caps the rows. A row longer than the budget is an error.
     */
    public Batches<B> groupByLength(String column, int maxTokens) {
        return with(next -> next.grouping = probe(column).grouping(atLeast(1, maxTokens, "the token budget")));
    }

    /** As {@link #sample(double[], long)}, with as many draws as the dataset has rows. */
    public Batches<B> sample(double[] weights) {
        return sample(weights, settings.dataset.size());
    }

    /**
     * Draws rows with replacement, each in proportion to its weight. It needs {@link #shuffle} for the seed and epoch,
     * and keeps a copy of the weights.
     */
    public Batches<B> sample(double[] weights, long draws) {
        if (weights.length != settings.dataset.size()) {
            throw new IllegalArgumentException(
                    "expected a weight for each of " + settings.dataset.size() + " rows, found " + weights.length);
        }
        return with(next -> next.weights = new Weights(weights.clone(), checkDraws(draws)));
    }

    /** As {@link #balanceBy(String, long)}, with as many draws as the dataset has rows. */
    public Batches<B> balanceBy(String column) {
        return balanceBy(column, settings.dataset.size());
    }

    /**
     * Draws rows with replacement so that every class is equally likely. It needs {@link #shuffle} for the seed and
     * epoch. This call reads the rows and keeps 8 bytes for each, so make it once and shuffle its result in each epoch.
     *
     * @param column a category, a text or a single number; null is a class too
     */
    public Batches<B> balanceBy(String column, long draws) {
        return with(next -> next.weights = probe(column).balance(checkDraws(draws)));
    }

    private static long checkDraws(long draws) {
        if (draws < 0) {
            throw new IllegalArgumentException("the number of draws must be at least 0, found " + draws);
        }
        return draws;
    }

    private Probe probe(String column) {
        return new Probe(settings.dataset.view(), column);
    }

    /** The number of batches that an iterator gives. With rows grouped by length, it reads their lengths. */
    public long size() {
        return settings.plan(settings.origin()).count();
    }

    @Override
    public BatchIterator<B> iterator() {
        return new BatchIterator<>(settings, finish);
    }
}
