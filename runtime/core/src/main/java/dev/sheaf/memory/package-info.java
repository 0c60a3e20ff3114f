/**
 * Rows in buffers, with no meaning attached: layouts, their builders, and the loops that move bytes. For Sheaf's own
 * modules and generated code; not part of the user API. A node shares its buffers and is safe in any thread; a builder owns its buffers and is for one thread at a time.
 */
@NullMarked
package dev.sheaf.memory;

import org.jspecify.annotations.NullMarked;
