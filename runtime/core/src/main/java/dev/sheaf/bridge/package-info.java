/**
 * To and from Arrow Java's vectors, as Flight, JDBC drivers and the C Data interface use them. This is the only part of
 * Sheaf that needs one of Arrow's allocators on the class path, and its flag {@code
 * --add-opens=java.base/java.nio=ALL-UNNAMED}.
 */
@NullMarked
package dev.sheaf.bridge;

import org.jspecify.annotations.NullMarked;
