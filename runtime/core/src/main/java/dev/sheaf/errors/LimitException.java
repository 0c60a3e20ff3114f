package dev.sheaf.errors;

/** Data passes one of the documented limits. It owns its text and may pass between threads. */
public final class LimitException extends SheafException {
    private static final long serialVersionUID = 1;

    /** The message names the limit and the size that was found. */
    public LimitException(String message) {
        super(message, null);
    }
}
