package dev.sheaf.cli.terminal;

import java.io.PrintWriter;
import java.util.Locale;

/** A line on standard error that shows the rows done, if that is a terminal. Closing erases it. For one thread. */
public final class ProgressBar implements AutoCloseable {
    private static final long PAUSE_NANOS = 100_000_000;
    private static final int MOST_CELLS = 30;

    private final PrintWriter err;
    private final int width;
    private final long total;
    private long done;
    private long drawnAt = System.nanoTime() - PAUSE_NANOS;
    private int drawnCells;

    /** A bar for a line of this width, or for no terminal if that is 0. */
    public ProgressBar(PrintWriter err, int width, long total) {
        this.err = err;
        this.width = width;
        this.total = total;
    }

    public void advance(int rows) {
        done += rows;
        if (width == 0 || done == 0 || (System.nanoTime() - drawnAt < PAUSE_NANOS && done < total)) {
            return;
        }
        String amount = String.format(
                Locale.ROOT, " %3d%%  %s of %s", 100 * done / total, Amounts.count(done), Amounts.count(total, "row"));
        int cells = Math.max(0, Math.min(MOST_CELLS, width - 1 - amount.length()));
        int filled = (int) (cells * done / total);
        String line = Glyphs.shown("█".repeat(filled) + "░".repeat(cells - filled) + amount, width - 1);
        err.print("\r" + line);
        err.flush();
        drawnCells = line.length();
        drawnAt = System.nanoTime();
    }

    @Override
    public void close() {
        if (drawnCells > 0) {
            // Two more, for the ^C that a terminal echoes.
            err.print("\r" + " ".repeat(Math.min(width - 1, drawnCells + 2)) + "\r");
            err.flush();
        }
    }
}
