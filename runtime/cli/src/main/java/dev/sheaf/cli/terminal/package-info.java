/** Text for a terminal: tables, amounts, a progress bar, and the streams that they go to. */
@NullMarked
package dev.sheaf.cli.terminal;

import org.jspecify.annotations.NullMarked;
