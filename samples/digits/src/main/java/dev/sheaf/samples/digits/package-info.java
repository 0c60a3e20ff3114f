/** The main job on real data: records to files, files to shuffled batches, batches to a model. */
@NullMarked
package dev.sheaf.samples.digits;

import org.jspecify.annotations.NullMarked;
