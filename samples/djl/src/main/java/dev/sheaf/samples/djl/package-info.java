/** Trains with DJL from a Sheaf dataset. */
@NullMarked
package dev.sheaf.samples.djl;

import org.jspecify.annotations.NullMarked;
