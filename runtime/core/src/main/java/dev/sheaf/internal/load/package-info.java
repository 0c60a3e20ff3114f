/** Reaches the rows of open files: in order with nothing kept, or at random through chunks that are loaded once. */
@NullMarked
package dev.sheaf.internal.load;

import org.jspecify.annotations.NullMarked;
