/** Takes columns to a channel, or to a file or folder that appears whole or not at all. */
@NullMarked
package dev.sheaf.internal.output;

import org.jspecify.annotations.NullMarked;
