package dev.sheaf.internal.bind;

import dev.sheaf.errors.BadValueException;

/** A bad value on its way up a plan. Each step turns the row into one of its own, and adds to the path. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int row;
    private final BadValueException error;

    Fault(int row, String problem) {
        this(row, new BadValueException(problem));
    }

    Fault(int row, BadValueException error) {
        super(null, null, false, false);
        this.row = row;
        this.error = error;
    }

    int row() {
        return row;
    }

    BadValueException error() {
        return error;
    }

    Fault inRow(int outerRow) {
        return new Fault(outerRow, error);
    }

    Fault within(String step) {
        return new Fault(row, error.within(step));
    }
}
