/** A click log, generated at random, on its way to the inputs of a recommendation model. */
@NullMarked
package dev.sheaf.samples.clicks;

import org.jspecify.annotations.NullMarked;
