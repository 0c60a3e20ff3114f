/** Shows how much padding is saved by batches of rows of similar length. */
@NullMarked
package dev.sheaf.samples.tokens;

import org.jspecify.annotations.NullMarked;
