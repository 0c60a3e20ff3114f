package dev.sheaf.cli.show;

import dev.sheaf.cli.profile.StructProfile;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a pass over one split found. For one thread.
 *
 * @param name null where the data has no splits
 * @param unsupported the type of each column that was not read
 */
public record SplitSummary(
        @Nullable String name, int files, long bytes, StructProfile rows, Map<String, String> unsupported) {}
