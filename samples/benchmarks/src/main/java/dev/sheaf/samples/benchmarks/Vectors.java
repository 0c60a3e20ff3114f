package dev.sheaf.samples.benchmarks;

/** A peer's code for one record over Arrow Java's vectors, made anew for each record batch. */
interface Vectors<R> {
    void set(int row, R record);

    R get(int row);
}
