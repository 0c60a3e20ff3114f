package dev.sheaf.annotations;

/** Which axis of a tensor varies fastest in memory. An immutable value, safe in any thread. */
public enum Order {
    /** The last axis varies fastest, as in C and NumPy. A batch's rows run along the first axis. */
    ROW_MAJOR,
    /** The first axis varies fastest, as in Fortran, Julia and R. A batch's rows run along the last axis. */
    COLUMN_MAJOR;

    /** The other order. */
    public Order reversed() {
        return this == ROW_MAJOR ? COLUMN_MAJOR : ROW_MAJOR;
    }
}
