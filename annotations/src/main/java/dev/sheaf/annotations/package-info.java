/**
 * Annotations for record components. The processor reads them at compile time; nothing reads them at run time, so they
 * own no memory and have no bearing on threads. The enums are immutable values, safe in any thread.
 */
package dev.sheaf.annotations;
