/**
 * Turns stored chunks into columns of a wanted type. A plan is made once for each file, from its schema, as a tree of
 * binders; each passes its buffers on untouched where the file already has the wanted form.
 *
 * <p>A <em>mask</em> has one byte for each row, 1 where the row counts; null stands for all rows. A row that does not
 * count, because it lies under a null, is never judged and comes out blank.
 */
@NullMarked
package dev.sheaf.internal.bind;

import org.jspecify.annotations.NullMarked;
