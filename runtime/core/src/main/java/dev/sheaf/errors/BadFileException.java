package dev.sheaf.errors;

import org.jspecify.annotations.Nullable;

/**
 * A file is damaged, cut short, or not what it should be. It owns its text and may pass between threads.
 */
public final class BadFileException extends SheafException {
    private static final long serialVersionUID = 1;

    /** Names the file and what is wrong with it. */
    public BadFileException(String file, String problem) {
        this(file, problem, null);
    }

    /** As {@link #BadFileException(String, String)}, with a cause. */
    public BadFileException(String file, String problem, @Nullable Throwable cause) {
        super(Text.printable(file) + ": " + problem, cause);
    }
}
