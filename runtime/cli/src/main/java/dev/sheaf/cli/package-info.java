/** The {@code sheaf} command: its arguments, messages and exit codes. Nothing here or below is for other programs. */
@NullMarked
package dev.sheaf.cli;

import org.jspecify.annotations.NullMarked;
