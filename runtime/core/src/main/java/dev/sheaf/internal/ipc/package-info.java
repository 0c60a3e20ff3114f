/**
 * Arrow IPC, file and stream, over {@code ByteBuffer}s.
 *
 * <p>Reading goes from {@code Message} (framing) through {@code StoredArray} (one field of one batch, over {@code
 * Region}s of its {@code Body}) to a chunk for each of the batch's {@code Windows}. Writing goes from {@code
 * EncodedBatch} to {@code IpcSink}.
 */
@NullMarked
package dev.sheaf.internal.ipc;

import org.jspecify.annotations.NullMarked;
