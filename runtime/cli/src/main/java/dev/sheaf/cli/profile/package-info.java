/** What one pass over a dataset finds: a tree with a node for each nested type. Its size does not grow with the rows. */
@NullMarked
package dev.sheaf.cli.profile;

import org.jspecify.annotations.NullMarked;
