package dev.sheaf;

import dev.sheaf.errors.Text;
import dev.sheaf.internal.order.Deal;
import dev.sheaf.internal.order.EvenPlan;
import dev.sheaf.internal.order.GroupedPlan;
import dev.sheaf.internal.order.Grouping;
import dev.sheaf.internal.order.Plan;
import dev.sheaf.internal.order.RowOrder;
import dev.sheaf.internal.order.Shuffle;
import dev.sheaf.internal.order.Weights;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@link Batches}, which changes only a fresh copy. They are weighed against each other here, once all
 * are known, so the order of the calls cannot matter.
 */
final class BatchSettings {
    static final int UNSET = -1;

    final Dataset<?, ?> dataset;
    final int batchSize;
    int rank;
    int worldSize = 1;
    int prefetch = UNSET;
    boolean dropLast;
    boolean reuseBuffers;
    boolean transformed;

    @Nullable
    Shuffle shuffle;

    @Nullable
    Weights weights;

    @Nullable
    Grouping grouping;

    @Nullable
    Checkpoint start;

    BatchSettings(Dataset<?, ?> dataset, int batchSize) {
        this.dataset = dataset;
        this.batchSize = atLeast(1, batchSize, "the batch size");
    }

    static int atLeast(int least, int value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", found " + value);
        }
        return value;
    }

    BatchSettings copy() {
        BatchSettings copy = new BatchSettings(dataset, batchSize);
        copy.rank = rank;
        copy.worldSize = worldSize;
        copy.prefetch = prefetch;
        copy.dropLast = dropLast;
        copy.reuseBuffers = reuseBuffers;
        copy.transformed = transformed;
        copy.shuffle = shuffle;
        copy.weights = weights;
        copy.grouping = grouping;
        copy.start = start;
        return copy;
    }

    /** Where an iterator starts. It throws if the checkpoint counts rows of another order. */
    Checkpoint origin() {
        Shuffle used = shuffleInUse();
        String order = (used == null ? "sequential" : used.kind())
                + (weights == null ? "" : "+" + weights.kind())
                + (grouping == null ? "" : "+" + grouping.kind(deal()));
        Checkpoint origin = new Checkpoint(
                used == null ? 0 : used.seed(),
                used == null ? 0 : used.epoch(),
                dataset.size(),
                start == null ? 0 : start.rowsDone(),
                order);
        if (start != null && !start.equals(origin)) {
            throw new IllegalArgumentException("cannot resume: the checkpoint was taken with " + describe(start)
                    + ", but these batches have " + describe(origin) + ", which would serve other rows. Use the"
                    + " checkpoint's settings for its own epoch, and no checkpoint for the later ones");
        }
        return origin;
    }

    private static String describe(Checkpoint place) {
        return "seed " + place.seed() + ", epoch " + place.epoch() + " and order " + Text.quote(place.order());
    }

    /** The steps that follow {@link #origin()}. */
    Plan plan(Checkpoint origin) {
        Shuffle used = shuffleInUse();
        RowOrder order = order(used);
        if (origin.rowsDone() > order.size()) {
            throw new IllegalArgumentException("cannot resume: the checkpoint has " + origin.rowsDone()
                    + " rows done, but the epoch has " + order.size());
        }
        return grouping == null
                ? new EvenPlan(order, deal(), origin.rowsDone())
                : new GroupedPlan(order, deal(), grouping, used, origin.rowsDone());
    }

    private RowOrder order(@Nullable Shuffle used) {
        if (weights == null) {
            return used == null ? new RowOrder.Range(0, dataset.size()) : used.order(dataset.size());
        }
        if (used == null || used.byBlocks()) {
            throw new IllegalStateException("weighted and balanced sampling draw from all rows with the seed and epoch"
                    + " of shuffle(seed, epoch); call that" + (used == null ? " too" : ", not shuffleBlocks"));
        }
        return weights.order(used.key());
    }

    /** The caller's shuffle or, failing that, the checkpoint's. */
    private @Nullable Shuffle shuffleInUse() {
        if (shuffle != null || start == null) {
            return shuffle;
        }
        return Shuffle.ofKind(start.order().split("\\+", 2)[0], start.seed(), start.epoch());
    }

    private Deal deal() {
        return new Deal(batchSize, rank, worldSize, dropLast);
    }
}
