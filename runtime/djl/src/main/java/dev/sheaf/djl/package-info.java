/** Sheaf's batches for the Deep Java Library. Start from {@link dev.sheaf.djl.DjlDataset}. */
@NullMarked
package dev.sheaf.djl;

import org.jspecify.annotations.NullMarked;
