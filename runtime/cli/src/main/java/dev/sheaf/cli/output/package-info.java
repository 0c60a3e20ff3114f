/** What the commands need to write safely, beyond what a writer of one dataset does. */
@NullMarked
package dev.sheaf.cli.output;

import org.jspecify.annotations.NullMarked;
