/** Annotations for record components. The processor reads them at compile time; nothing reads them at run time. */
package dev.sheaf.annotations;
