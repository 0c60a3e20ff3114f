package dev.sheaf.parquet;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is wrong with a file, found where its name is not known. It never leaves this package. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private enum Kind {
        DAMAGED,
        LIMIT,
        UNSUPPORTED
    }

    private final Kind kind;

    private Fault(Kind kind, String problem, @Nullable Throwable cause) {
        super(problem, cause);
        this.kind = kind;
    }

    static Fault damaged(String problem) {
        return new Fault(Kind.DAMAGED, problem, null);
    }

    /** For a library's complaint, whose text may quote the file. */
    static Fault damaged(String problem, Exception cause) {
        return new Fault(Kind.DAMAGED, problem + ": " + Text.quote(String.valueOf(cause.getMessage())), cause);
    }

    static Fault limit(String problem) {
        return new Fault(Kind.LIMIT, problem, null);
    }

    static Fault unsupported(String problem) {
        return new Fault(Kind.UNSUPPORTED, problem, null);
    }

    /** Writing can only run into a limit, and has no file name to give. */
    LimitException inWriting() {
        return new LimitException(String.valueOf(getMessage()));
    }

    /** Does some reading, and reports its faults with the file's name and the place in it. */
    static <T> T report(String file, Supplier<String> place, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Fault fault) {
            String problem = place.get() + fault.getMessage();
            throw switch (fault.kind) {
                case DAMAGED -> new BadFileException(file, problem, fault.getCause());
                case LIMIT -> new LimitException(Text.printable(file) + ": " + problem);
                case UNSUPPORTED -> new UnsupportedException(Text.printable(file) + ": " + problem);
            };
        } catch (IndexOutOfBoundsException e) {
            // The decoders leave their inner bounds checks to the buffers, which make them anyway.
            throw new BadFileException(file, place.get() + "a page ends before its values do", e);
        }
    }
}
