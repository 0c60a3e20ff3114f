package dev.sheaf.errors;

import org.jspecify.annotations.Nullable;

/** The base of every failure that data or a file causes. It owns its text and may pass between threads. */
public abstract class SheafException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SheafException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
