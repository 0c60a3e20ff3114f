/** Maps Sheaf's types to Arrow fields, and columns to the stored chunks that a format writes. */
@NullMarked
package dev.sheaf.internal.store;

import org.jspecify.annotations.NullMarked;
