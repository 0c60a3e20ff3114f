package dev.sheaf.errors;

/**
 * A sound file uses a type or format that Sheaf, or this class path, does not have. It owns its text and may pass
 * between threads.
 */
public final class UnsupportedException extends SheafException {
    private static final long serialVersionUID = 1;

    /** The message names the file, the type or format, and any way out. */
    public UnsupportedException(String message) {
        super(message, null);
    }
}
