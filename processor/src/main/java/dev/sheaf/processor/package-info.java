/** The annotation processor. Declarations are read into a model, and source code is emitted from the model. */
@NullMarked
package dev.sheaf.processor;

import org.jspecify.annotations.NullMarked;
