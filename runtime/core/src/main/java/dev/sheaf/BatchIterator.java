package dev.sheaf;

import dev.sheaf.internal.load.Feed;
import dev.sheaf.internal.load.Prefetcher;
import dev.sheaf.internal.order.Plan;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructData;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One pass over {@link Batches}, for one thread at a time; any thread may call {@link #checkpoint()} and {@link
 * #close()}. It owns the buffers of {@link Batches#reuseBuffers()}.
 *
 * <p>Once a batch has failed, {@link #next()} keeps throwing that failure, so an epoch never ends short unnoticed.
 *
 * @param <B> the batch
 */
public final class BatchIterator<B> implements Iterator<B>, AutoCloseable {
    /** Prefetching that was not asked for is for batches that repay the hand-over, and of which a few more fit. */
    private static final int LEAST_UNASKED_BYTES = 8 << 10;

    private static final long MOST_UNASKED_BYTES =
            Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 128);

    private final Dataset<?, ?> dataset;
    private final Checkpoint origin;
    private final long end;
    private final Feed<B> feed;
    private final boolean mayPrefetch;
    private volatile @Nullable Prefetcher<Feed.Delivery<B>> prefetcher;
    private long gatheredBytes;
    private Lease lease = Lease.FOREVER;
    private @Nullable Throwable failure;
    private volatile long done;
    private volatile boolean closed;

    BatchIterator(BatchSettings settings, Function<StructData, B> finish) {
        dataset = settings.dataset;
        origin = settings.origin();
        Plan plan = settings.plan(origin);
        end = plan.end();
        done = origin.rowsDone();
        feed = new Feed<>(dataset.view(), plan, origin.rowsDone(), settings.reuseBuffers, finish);
        // A caller's transform is kept off the caller's thread.
        prefetcher = settings.prefetch > 0 ? Prefetcher.start(feed, settings.prefetch, !settings.transformed) : null;
        mayPrefetch = settings.prefetch == BatchSettings.UNSET && !settings.transformed && !settings.reuseBuffers;
    }

    /** Whether a batch is left. It reads nothing, and no batch expires. */
    @Override
    public boolean hasNext() {
        return !closed && done < end;
    }

    /**
     * The next batch.
     *
     * @throws CancellationException if the thread is interrupted while it waits for a worker's transform, whose batch a later
     *     call still gives
     */
    @Override
    public B next() {
        if (!hasNext()) {
            throw new NoSuchElementException(closed ? "the iterator is closed" : "the epoch has no more batches");
        }
        dataset.view();
        if (failure != null) {
            throw Feed.rethrow(failure);
        }
        lease.expire();
        Prefetcher<Feed.Delivery<B>> ahead = prefetcher;
        return deliver(ahead == null ? makeHere() : ahead.take());
    }

    private Feed.Delivery<B> makeHere() {
        try {
            Feed.Delivery<B> delivery = feed.next(0).get();
            long bytes = delivery.gatheredBytes();
            gatheredBytes += bytes;
            if (mayPrefetch && bytes >= LEAST_UNASKED_BYTES && bytes <= MOST_UNASKED_BYTES) {
                prefetcher = Prefetcher.startIfWorthIt(feed, gatheredBytes);
            }
            return delivery;
        } catch (Throwable e) {
            failure = e;
            throw e;
        }
    }

    private B deliver(Feed.Delivery<B> delivery) {
        lease = delivery.lease();
        done = delivery.done();
        if (done == end) {
            feed.release();
        }
        return delivery.batch();
    }

    /** The place after the last batch that {@link #next()} returned. Batches that were only prefetched do not count. */
    public Checkpoint checkpoint() {
        return new Checkpoint(origin.seed(), origin.epoch(), origin.size(), done, origin.order());
    }

    /** Ends the pass, and its threads as soon as they have finished the batches in hand. The last batch stays valid. */
    @Override
    public void close() {
        closed = true;
        Prefetcher<?> ahead = prefetcher;
        if (ahead != null) {
            ahead.stop();
        }
    }
}
