/** Bytes for the formats: mapped files, temporary files, the choice of a format, and the limits that they share. */
@NullMarked
package dev.sheaf.internal.io;

import org.jspecify.annotations.NullMarked;
