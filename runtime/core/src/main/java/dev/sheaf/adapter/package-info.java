/**
 * How one Java value enters and leaves a row of a layout. For Sheaf's own modules and generated code; not part of the
 * user API. Adapters are records, whose fields the JIT trusts, so a constant tree of them compiles to straight code.
 */
@NullMarked
package dev.sheaf.adapter;

import org.jspecify.annotations.NullMarked;
