/**
 * Which rows a batch holds, as arithmetic on row numbers. Saved checkpoints and seeded splits depend on every constant
 * here.
 */
@NullMarked
package dev.sheaf.internal.order;

import org.jspecify.annotations.NullMarked;
