/** Finds the files of a dataset: folders of shards, Hugging Face's folders and features, splits and partitions. */
@NullMarked
package dev.sheaf.internal.folder;

import org.jspecify.annotations.NullMarked;
