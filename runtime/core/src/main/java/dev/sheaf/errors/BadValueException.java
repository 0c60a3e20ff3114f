package dev.sheaf.errors;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A value does not fit its declared type, on writing or on reading. The message gives the column's path, the row, what
 * was expected and what was found. It owns its text and may pass between threads.
 */
public final class BadValueException extends SheafException {
    private static final long serialVersionUID = 1;

    private final String column;
    private final long row;
    private final String problem;

    /** A fault whose place is not known yet; {@link #within} and {@link #at} add it. */
    public BadValueException(String problem) {
        this(problem, null);
    }

    /** As {@link #BadValueException(String)}, with a cause. */
    public BadValueException(String problem, @Nullable Throwable cause) {
        this("", "", -1, problem, cause);
    }

    private BadValueException(String source, String column, long row, String problem, @Nullable Throwable cause) {
        super(describe(source, column, row, problem), cause);
        this.column = column;
        this.row = row;
        this.problem = problem;
    }

    /** The same fault seen from one level up. The step is a name, or an index such as {@code [3]}. */
    public BadValueException within(String step) {
        String path = column.isEmpty() || column.startsWith("[") ? step + column : step + "." + column;
        return new BadValueException("", path, row, problem, getCause());
    }

    /** The same fault in a row of a file or record, which may be left empty. */
    public BadValueException at(String source, long row) {
        return new BadValueException(source, column, row, problem, getCause());
    }

    /** The path to the value, such as {@code boxes[2].label}. Empty where the whole row is at fault. */
    public String column() {
        return column;
    }

    /** The row, counted from 0, or -1 for a value outside any row. */
    public long row() {
        return row;
    }

    private static String describe(String source, String column, long row, String problem) {
        StringJoiner place = new StringJoiner(", ", "", ": ").setEmptyValue("");
        if (!source.isEmpty()) {
            place.add(Text.printable(source));
        }
        if (!column.isEmpty()) {
            place.add("column " + Text.quote(column));
        }
        if (row >= 0) {
            place.add("row " + row);
        }
        return place + problem;
    }
}
