package dev.sheaf.internal.folder;

import dev.sheaf.spi.Source;

/**
 * One open file of a dataset. Safe in any thread.
 *
 * @param name its path, for messages
 * @param source its rows; the schema has the folder's features and partition columns too
 */
public record Shard(String name, Source source) {}
