package dev.sheaf.errors;

/**
 * Two schemas or column types do not fit: a file and a record, a column and a component, or two columns. It owns its
 * text and may pass between threads.
 */
public final class SchemaException extends SheafException {
    private static final long serialVersionUID = 1;

    /** The message lists every mismatch, each with its fix. */
    public SchemaException(String message) {
        super(message, null);
    }
}
