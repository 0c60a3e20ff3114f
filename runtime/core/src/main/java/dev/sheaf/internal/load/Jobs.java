package dev.sheaf.internal.load;

import java.util.function.Supplier;

/** Work that is taken in order by one thread at a time, which is all that has to be serial. Any thread may run a job. */
public interface Jobs<T> {
    boolean hasNext();

    /**
     * The next job. No two jobs whose results are in use have the same place, and places are first used in the order of
     * their numbers.
     */
    Supplier<T> next(int place);
}
