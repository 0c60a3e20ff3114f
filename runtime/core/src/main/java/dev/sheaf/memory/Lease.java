package dev.sheaf.memory;

/** How long data in reused buffers may be read. */
public final class Lease {
    /** For data whose buffers are never written again. */
    public static final Lease FOREVER = new Lease("");

    private final String whyExpired;
    private volatile boolean expired;

    /** The text is the message for a late reader. */
    public Lease(String whyExpired) {
        this.whyExpired = whyExpired;
    }

    /** Called before the buffers are written again. */
    public void expire() {
        expired = this != FOREVER;
    }

    /** Throws {@link IllegalStateException} once expired. */
    public void check() {
        if (expired) {
            throw new IllegalStateException(whyExpired);
        }
    }
}
