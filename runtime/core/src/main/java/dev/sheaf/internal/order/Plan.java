package dev.sheaf.internal.order;

/** One rank's batches for the rest of an epoch. For one thread at a time. */
public interface Plan {
    /** The number of rows done, over all ranks, after the last step. Every step does at least one. */
    long end();

    /** The number of steps that are left. It may use the plan up. */
    long count();

    /** The next step. There must be one. */
    Step next();

    /**
     * One rank's part of a step.
     *
     * @param rows the batch's rows
     * @param done the number of rows done, over all ranks, once the step is delivered
     */
    record Step(RowOrder rows, long done) {}
}
