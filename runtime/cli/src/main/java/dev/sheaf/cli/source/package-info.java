/** The Java source of a record that reads a profiled dataset. */
@NullMarked
package dev.sheaf.cli.source;

import org.jspecify.annotations.NullMarked;
