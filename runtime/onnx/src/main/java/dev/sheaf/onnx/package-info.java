/** Batches as ONNX Runtime inputs, and its outputs as tensors. Start from {@link dev.sheaf.onnx.OnnxModel}. */
@NullMarked
package dev.sheaf.onnx;

import org.jspecify.annotations.NullMarked;
