/** Rows and profiles as text for people, and as JSON for scripts. */
@NullMarked
package dev.sheaf.cli.show;

import org.jspecify.annotations.NullMarked;
