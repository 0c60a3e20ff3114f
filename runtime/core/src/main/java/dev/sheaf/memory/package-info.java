/**
 * Rows in buffers, with no meaning attached: layouts, their builders, and the loops that move bytes. For Sheaf's own
 * modules and generated code; not part of the user API.
 */
@NullMarked
package dev.sheaf.memory;

import org.jspecify.annotations.NullMarked;
