package dev.sheaf.internal.load;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs ahead of one consumer, and delivers in order. A worker that finds no room for a second ends, and
 * the consumer starts others when it comes back: so a loop that was left needs no closing, and a slow one loses
 * nothing.
 */
public final class Prefetcher<T> {
    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Waking a thread costs about as much as a small batch, so a wait starts with a short spin. */
    private static final long SPIN_NANOS = 30_000;

    private static final int BYTES_ALONE = 1 << 20;
    private static final int UNASKED_DEPTH = 4;
    private static final boolean SPARE_CORE = Runtime.getRuntime().availableProcessors() > 1;

    private static final AtomicInteger NUMBERS = new AtomicInteger();

    /** Starting a thread costs as much as a small epoch, so one that is done waits a moment for the next. */
    private static final Executor THREADS =
            new ThreadPoolExecutor(0, Integer.MAX_VALUE, 100, TimeUnit.MILLISECONDS, new SynchronousQueue<>(), task -> {
                Thread worker = new Thread(null, task, "sheaf-prefetch-" + NUMBERS.incrementAndGet(), 0, false);
                worker.setDaemon(true);
                return worker;
            });

    private final Jobs<T> jobs;
    private final int depth;
    private final boolean consumerHelps;
    private final int wantedWorkers;
    private final @Nullable ClassLoader callersLoader = Thread.currentThread().getContextClassLoader();

    /** Results by ticket. There is one more place, and bay, than the depth: that of the batch in use. */
    private final AtomicReferenceArray<@Nullable Outcome<T>> ring;

    /** Held while a job is taken, which may mean decoding. */
    private final ReentrantLock feeding = new ReentrantLock();

    private final ReentrantLock waiting = new ReentrantLock();
    private final Condition room = waiting.newCondition();
    private final Condition ready = waiting.newCondition();
    private int workers;

    private volatile long claimed;
    private volatile long taken;
    private volatile boolean drained;
    private volatile boolean stopped;

    private Prefetcher(Jobs<T> jobs, int depth, boolean consumerHelps, int mostWorkers) {
        this.jobs = jobs;
        this.depth = depth;
        this.consumerHelps = consumerHelps;
        int cores = Runtime.getRuntime().availableProcessors();
        wantedWorkers = Math.max(1, Math.min(mostWorkers, consumerHelps ? cores - 1 : cores));
        ring = new AtomicReferenceArray<>(depth + 1);
        drained = !jobs.hasNext();
        wake();
    }

    /**
     * Starts work on the jobs. With {@code consumerHelps} they hold none of the user's code: a consumer that would wait
     * runs jobs itself, in the place of one worker, and an interrupt ends no wait.
     */
    public static <T> Prefetcher<T> start(Jobs<T> jobs, int depth, boolean consumerHelps) {
        return new Prefetcher<>(jobs, depth, consumerHelps, depth);
    }

    /**
     * Starts one worker that the user did not ask for, if there is a core for it and the pass has read enough to be likely
     * to go on. Else it gives null.
     */
    public static <T> @Nullable Prefetcher<T> startIfWorthIt(Jobs<T> jobs, long bytesSoFar) {
        boolean worthIt = bytesSoFar > BYTES_ALONE && SPARE_CORE && jobs.hasNext();
        return worthIt ? new Prefetcher<>(jobs, UNASKED_DEPTH, true, 1) : null;
    }

    private record Outcome<T>(@Nullable T result, @Nullable Throwable failure) {}

    /** Starts the workers that are missing, and wakes one. */
    private void wake() {
        waiting.lock();
        try {
            for (; workers < wantedWorkers && !drained && !stopped; workers++) {
                THREADS.execute(this::work);
            }
            room.signal();
        } finally {
            waiting.unlock();
        }
    }

    /** The next result, or its job's failure. The one before must have expired. There must be a next. */
    public T take() {
        long ticket = taken;
        int place = place(ticket);
        Outcome<T> outcome;
        while ((outcome = ring.get(place)) == null) {
            if (stopped) {
                throw new IllegalStateException("the iterator was closed");
            }
            if (!(consumerHelps && feeding.tryLock() && claimAndRun())) {
                awaitResult(place);
            }
        }
        if (outcome.failure != null) {
            stop();
            throw Feed.rethrow(outcome.failure);
        }
        ring.set(place, null);
        taken = ticket + 1;
        wake();
        return Objects.requireNonNull(outcome.result);
    }

    /** Lets the workers end once their jobs are done. */
    public void stop() {
        stopped = true;
        waiting.lock();
        try {
            room.signalAll();
            ready.signalAll();
        } finally {
            waiting.unlock();
        }
    }

    private void work() {
        Thread.currentThread().setContextClassLoader(callersLoader);
        while (awaitRoom()) {
            feeding.lock();
            claimAndRun();
        }
        Thread.currentThread().setContextClassLoader(null);
    }

    /** Runs the next job if there is room for it. It is entered with {@link #feeding} held, and lets that go. */
    private boolean claimAndRun() {
        long ticket = claimed;
        Supplier<T> job = null;
        Outcome<T> outcome = null;
        try {
            if (drained || stopped || !hasRoom()) {
                return false;
            }
            claimed = ticket + 1;
            job = jobs.next(place(ticket));
            drained = !jobs.hasNext();
        } catch (Throwable e) {
            drained = true;
            outcome = new Outcome<>(null, e);
        } finally {
            feeding.unlock();
        }
        if (job != null) {
            try {
                outcome = new Outcome<>(job.get(), null);
            } catch (Throwable e) {
                outcome = new Outcome<>(null, e);
            }
        }
        ring.set(place(ticket), outcome);
        waiting.lock();
        try {
            ready.signal();
        } finally {
            waiting.unlock();
        }
        return true;
    }

    private boolean hasRoom() {
        return claimed - taken < depth;
    }

    private int place(long ticket) {
        return (int) (ticket % (depth + 1));
    }

    /** Whether a worker should go on. One that should not is counted out under the lock that {@link #wake} takes. */
    private boolean awaitRoom() {
        spinUntil(() -> hasRoom() || drained || stopped);
        waiting.lock();
        try {
            for (long left = IDLE_NANOS; left > 0 && !hasRoom() && !drained && !stopped; ) {
                try {
                    left = room.awaitNanos(left);
                } catch (InterruptedException e) {
                    left = 0;
                }
            }
            if (hasRoom() && !drained && !stopped) {
                return true;
            }
            workers--;
            room.signalAll();
            return false;
        } finally {
            waiting.unlock();
        }
    }

    private void awaitResult(int place) {
        if (consumerHelps && spinUntil(() -> ring.get(place) != null)) {
            return;
        }
        waiting.lock();
        try {
            while (ring.get(place) == null && !stopped) {
                if (consumerHelps) {
                    ready.awaitUninterruptibly();
                } else {
                    ready.await();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while waiting for the next batch");
        } finally {
            waiting.unlock();
        }
    }

    private static boolean spinUntil(BooleanSupplier condition) {
        for (long start = System.nanoTime(); !condition.getAsBoolean(); Thread.onSpinWait()) {
            if (System.nanoTime() - start > SPIN_NANOS) {
                return false;
            }
        }
        return true;
    }
}
