/** Writers, datasets and batches. Start from a record's generated {@code RArrow} class. */
@NullMarked
package dev.sheaf;

import org.jspecify.annotations.NullMarked;
