package dev.sheaf.internal.order;

/**
 * How rows are dealt to ranks: in steps, each of which gives every rank one batch. An immutable value.
 *
 * @param dropLast whether a step that cannot fill every rank's batch is left out
 */
public record Deal(int batchSize, int rank, int worldSize, boolean dropLast) {
    /** The rows of a full step, over all ranks. */
    long fullStep() {
        return (long) batchSize * worldSize;
    }

    /** How many of these rows are served. */
    long served(long rows) {
        return dropLast ? rows - rows % fullStep() : rows;
    }

    /** The number of steps that serve these rows. */
    long steps(long rows) {
        return rows == 0 ? 0 : (rows - 1) / fullStep() + 1;
    }

    /**
     * The rows of the next step. It depends on the rows left alone, so a resumed run cuts where an unbroken one does.
     * The last step but one leaves a row for each rank.
     */
    long nextStep(long left) {
        if (left <= fullStep()) {
            return left;
        }
        return batchSize == 1 ? worldSize : Math.min(fullStep(), left - worldSize);
    }

    /** Where a rank's batch starts within a step; for the world size, where the step ends. */
    long shareStart(long stepRows, int ofRank) {
        return stepRows / worldSize * ofRank + Math.min(ofRank, stepRows % worldSize);
    }
}
