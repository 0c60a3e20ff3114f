package dev.sheaf.cli;

import java.io.IOException;

/** A subcommand whose arguments have been set. */
interface Action {
    void run() throws IOException;
}
