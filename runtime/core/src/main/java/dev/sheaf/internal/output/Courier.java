package dev.sheaf.internal.output;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs one write at a time on a daemon thread, which starts with the first and ends when it has nothing to do. */
final class Courier {
    private static final int IDLE_SECONDS = 1;

    private @Nullable ExecutorService thread;
    /** Gives what the write threw, or null. */
    private @Nullable CompletableFuture<@Nullable Throwable> underWay;

    /** The write before it must have been awaited. */
    void start(Disk.Action write) {
        if (thread == null) {
            thread = new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread daemon = new Thread(task, "sheaf-writer");
                daemon.setDaemon(true);
                return daemon;
            });
        }
        underWay = CompletableFuture.supplyAsync(() -> attempt(write), thread);
    }

    private static @Nullable Throwable attempt(Disk.Action write) {
        try {
            write.run();
            return null;
        } catch (Throwable e) {
            return e;
        }
    }

    /** Waits for the write under way, even if interrupted, since its buffers are in use. Throws what it threw. */
    void await() throws IOException {
        Throwable failure = join();
        if (failure instanceof IOException e) {
            throw e;
        } else if (failure instanceof Error e) {
            throw e;
        } else if (failure != null) {
            throw (RuntimeException) failure;
        }
    }

    /** Waits for the write under way, whatever its outcome, and lets the thread end. */
    void stop() {
        join();
        if (thread != null) {
            thread.shutdown();
        }
    }

    private @Nullable Throwable join() {
        Throwable failure = underWay == null ? null : underWay.join();
        underWay = null;
        return failure;
    }
}
