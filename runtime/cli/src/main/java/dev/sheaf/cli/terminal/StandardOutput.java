package dev.sheaf.cli.terminal;

import dev.sheaf.errors.StorageException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output with unchecked failures, which a {@code PrintWriter} passes on where it would hide others. */
public final class StandardOutput extends OutputStream {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);

    /** The reader has all that it wants, as {@code head} has after ten lines. */
    public static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        try {
            out.write(bytes, from, length);
        } catch (IOException e) {
            throw isPipe()
                    ? new ClosedPipe()
                    : new StorageException("standard output", String.valueOf(e.getMessage()), e);
        }
    }

    /** A failure's text depends on the locale, but a pipe shows by having no position. */
    private boolean isPipe() {
        try {
            return out.getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }
}
