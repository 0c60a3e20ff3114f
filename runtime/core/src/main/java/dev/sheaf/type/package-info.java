/**
 * What a column's rows mean. Types are immutable values, safe in any thread; each says which layout holds its rows in
 * memory.
 */
@NullMarked
package dev.sheaf.type;

import org.jspecify.annotations.NullMarked;
