/** Carries other tools' metadata through a conversion, as far as it stays true. */
@NullMarked
package dev.sheaf.cli.metadata;

import org.jspecify.annotations.NullMarked;
