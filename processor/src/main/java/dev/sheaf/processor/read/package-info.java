/** Reads declarations into the model and finds their faults. Only this package looks at the compiler's elements. */
@NullMarked
package dev.sheaf.processor.read;

import org.jspecify.annotations.NullMarked;
