package dev.sheaf.internal.ipc;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.Text;
import org.jspecify.annotations.Nullable;

/** A field's path in a file, put into words only for an error. The root has no parent and no name. */
record Place(String file, @Nullable Place parent, String name) {
    BadFileException damaged(String problem) {
        return damaged(problem, null);
    }

    BadFileException damaged(String problem, @Nullable Throwable cause) {
        return new BadFileException(file, "the file is damaged in " + column() + ": " + problem, cause);
    }

    LimitException tooLarge(String found, long limit) {
        return new LimitException(describe() + ": a group of rows holds " + found + ", but the limit is " + limit);
    }

    /** The file and the column, to start a message. */
    String describe() {
        return Text.printable(file) + ", " + column();
    }

    private String column() {
        return parent == null ? "a record batch" : "column " + Text.quote(path());
    }

    private String path() {
        return parent == null || parent.parent == null ? name : parent.path() + "." + name;
    }
}
