/** Checked records as immutable values, with no compiler types, so that they outlive a round of processing. */
@NullMarked
package dev.sheaf.processor.model;

import org.jspecify.annotations.NullMarked;
