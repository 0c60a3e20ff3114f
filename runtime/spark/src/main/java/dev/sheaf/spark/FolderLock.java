package dev.sheaf.spark;

import dev.sheaf.errors.StorageException;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.apache.hadoop.fs.Path;

/** Lets one save at a time change a folder's list of shards, by a hidden file that only one can create. */
final class FolderLock {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final int PAUSE_MILLIS = 100;

    private FolderLock() {}

    static void holding(Location folder, Step action) throws IOException {
        Location lock = new Location(folder.files(), folder.child("_sheaf.lock"));
        long start = System.nanoTime();
        while (!tryCreate(lock)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new StorageException(
                        lock.path().toString(),
                        "another save has held this lock for " + PATIENCE.toMinutes()
                                + " minutes; if none is running, delete the file",
                        null);
            }
            try {
                Thread.sleep(PAUSE_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException("interrupted while waiting for " + lock.path(), e);
            }
        }
        try {
            action.run();
        } finally {
            Step.tidy(() -> lock.files().delete(lock.path(), false));
        }
    }

    /** Some of Hadoop's file systems look and then create, so threads take turns, and a local disk is asked directly. */
    private static synchronized boolean tryCreate(Location lock) throws IOException {
        Path path = lock.path();
        java.nio.file.Path local = lock.local();
        try {
            if (local != null) {
                lock.files().mkdirs(path.getParent());
                Files.createFile(local);
            } else {
                lock.files().create(path, false).close();
            }
            return true;
        } catch (java.nio.file.FileAlreadyExistsException | org.apache.hadoop.fs.FileAlreadyExistsException e) {
            return false;
        } catch (IOException e) {
            // HDFS has an error of its own for a file that is still being created.
            if (lock.files().exists(path)) {
                return false;
            }
            throw e;
        }
    }
}
