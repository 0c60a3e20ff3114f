/** Serves a model with ONNX Runtime, from a stacker. */
@NullMarked
package dev.sheaf.samples.onnx;

import org.jspecify.annotations.NullMarked;
