package dev.sheaf.internal.output;

import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.io.Limits;
import dev.sheaf.internal.store.Check;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import org.jspecify.annotations.Nullable;

/** One output from its first row to its commit, and what each failure on the way leaves. For one thread at a time. */
public final class Writing {
    private enum State {
        OPEN("open"),
        COMMITTED("committed"),
        ABORTED("aborted"),
        /** Writing failed and the output is gone. The caller has yet to learn that nothing will be committed. */
        BROKEN("broken"),
        /** A commit failed, and said so. */
        REFUSED("past a commit that failed"),
        CLOSED("closed");

        private final String text;

        State(String text) {
            this.text = text;
        }
    }

    private final Target target;
    /** Null once the writer takes no more rows. */
    private @Nullable Pipeline pipeline;

    private State state = State.OPEN;
    private @Nullable Throwable failure;
    private long rows;

    public Writing(StructType type, Target target, Settings settings) {
        this.target = target;
        try {
            this.pipeline = new Pipeline(type, target, settings);
        } catch (RuntimeException | Error e) {
            target.discard();
            throw e;
        }
    }

    public <R> void write(RowMapping<R, ?> mapping, R row) {
        Pipeline open = open();
        boolean full;
        try {
            full = open.add(mapping, row);
        } catch (BadValueException e) {
            throw e.at(target.name(), rows);
        } catch (LimitException e) {
            throw located(e, rows);
        } catch (RuntimeException e) {
            throw new BadValueException("reading the record threw " + Text.printable(e.toString()), e)
                    .at(target.name(), rows);
        }
        rows++;
        if (full) {
            attempt(open::send);
        }
    }

    public void write(StructData batch) {
        Pipeline open = open();
        batch.lease().check();
        boolean large = batch.bytes() > Limits.RANGE_BYTES;
        for (int row = 0; large && row < batch.rows(); row++) {
            try {
                Chunk.checkRowSize(batch.bytes(row, row + 1));
            } catch (LimitException e) {
                throw located(e, rows + row);
            }
        }
        Check check = target.check();
        if (check != null) {
            check.testAll(batch, target.name(), rows);
        }
        attempt(() -> open.add(batch));
        rows += batch.rows();
    }

    private LimitException located(LimitException refusal, long row) {
        return new LimitException(Text.printable(target.name()) + ", row " + row + ": " + refusal.getMessage());
    }

    public long rows() {
        return rows;
    }

    public long bytes() {
        return pipeline == null ? target.bytes() : pipeline.bytes();
    }

    public void commit() {
        if (state == State.COMMITTED) {
            return;
        }
        try {
            attempt(open()::flush);
            attempt(target::finish);
        } finally {
            if (state == State.BROKEN) {
                state = State.REFUSED;
            }
        }
        end(State.REFUSED);
        try {
            target.publish();
        } catch (IOException | StorageException e) {
            String why = e instanceof FileAlreadyExistsException
                    ? "exists already, having appeared during the writing"
                    : "could not be moved into place (" + Text.printable(e.toString()) + ")";
            throw new StorageException(target.name(), why + "; " + leave(), e);
        }
        state = State.COMMITTED;
    }

    public void abort() {
        if (state != State.COMMITTED && state != State.CLOSED) {
            end(State.ABORTED);
            target.discard();
        }
    }

    public void close() {
        if (state != State.OPEN && state != State.BROKEN) {
            return;
        }
        try {
            attempt(open()::flush);
            throw new StorageException(
                    target.name(),
                    "the writer was closed after " + rows + " rows with no commit() or abort(); " + leave(),
                    null);
        } finally {
            end(State.CLOSED);
        }
    }

    private String leave() {
        try {
            return target.leave();
        } catch (IOException | RuntimeException | Error e) {
            throw broken(e);
        }
    }

    private Pipeline open() {
        if (pipeline != null) {
            return pipeline;
        }
        if (failure != null) {
            throw new StorageException(target.name(), "nothing is committed, since an earlier write failed", failure);
        }
        throw new IllegalStateException("the writer of " + Text.printable(target.name()) + " is " + state.text);
    }

    /** For a step that cannot be undone: if it fails, so does the whole output. */
    private void attempt(Disk.Action step) {
        try {
            step.run();
        } catch (IOException | RuntimeException | Error e) {
            throw broken(e);
        }
    }

    private RuntimeException broken(Throwable cause) {
        failure = cause;
        end(State.BROKEN);
        target.discard();
        if (cause instanceof Error error) {
            throw error;
        }
        return cause instanceof IOException io ? Targets.failure(target.name(), io) : (RuntimeException) cause;
    }

    private void end(State next) {
        state = next;
        if (pipeline != null) {
            pipeline.release();
            pipeline = null;
        }
    }
}
