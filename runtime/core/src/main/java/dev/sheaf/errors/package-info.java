/** The exceptions that Sheaf throws. All are unchecked, own their text, and may pass between threads. */
@NullMarked
package dev.sheaf.errors;

import org.jspecify.annotations.NullMarked;
