package dev.sheaf.cli.terminal;

/** What the standard streams are shown on. */
public interface Screen {
    /** The cells in a line of standard output, whether or not it is a terminal. */
    int outputWidth();

    /** The cells in a line of standard error, or 0 unless it is a terminal that can redraw one. */
    int errorWidth();
}
