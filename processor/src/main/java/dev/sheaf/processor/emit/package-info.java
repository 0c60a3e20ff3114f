/** Writes the source of a record's generated classes. */
@NullMarked
package dev.sheaf.processor.emit;

import org.jspecify.annotations.NullMarked;
