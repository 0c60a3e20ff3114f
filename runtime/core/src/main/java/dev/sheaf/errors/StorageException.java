package dev.sheaf.errors;

import org.jspecify.annotations.Nullable;

/**
 * The file system or a channel failed or refused: a missing file, a target that exists, a full disk, a writer closed
 * with no commit. It owns its text and may pass between threads.
 */
public final class StorageException extends SheafException {
    private static final long serialVersionUID = 1;

    /** Names the file and what happened to it. */
    public StorageException(String file, String problem, @Nullable Throwable cause) {
        super(Text.printable(file) + ": " + problem, cause);
    }
}
