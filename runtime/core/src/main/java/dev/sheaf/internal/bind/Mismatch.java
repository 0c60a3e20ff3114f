package dev.sheaf.internal.bind;

/** A stored type cannot give the wanted one. The message is the reason and the fix; the planner adds both types. */
final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;

    Mismatch(String fix) {
        super(fix, null, false, false);
    }

    /** For types that have nothing in common. */
    static Mismatch unrelated() {
        return new Mismatch("change the component's type, or pick another column with @ArrowColumn(name = ...)");
    }
}
