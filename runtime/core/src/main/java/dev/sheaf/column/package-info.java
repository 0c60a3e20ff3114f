/** Immutable columns that nest, and their operations. A batch is a column too. */
@NullMarked
package dev.sheaf.column;

import org.jspecify.annotations.NullMarked;
