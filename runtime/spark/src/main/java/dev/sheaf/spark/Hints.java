package dev.sheaf.spark;

import java.util.Arrays;
import org.apache.spark.sql.types.Metadata;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a Spark field's metadata, which say what its type cannot. They describe the values at the bottom of the
 * field's arrays; a tensor is the innermost arrays.
 */
final class Hints {
    static final String DTYPE = "sheaf:dtype";
    /** As stored, with -1 where an axis varies. */
    static final String SHAPE = "sheaf:shape";

    static final String AXES = "sheaf:axes";
    static final String UNIT = "sheaf:unit";
    static final String LABELS = "sheaf:labels";
    static final String ORDERED = "sheaf:ordered";
    /** One of {@link #CATEGORY}, {@link #UUID} and {@link #ZONED}. */
    static final String TYPE = "sheaf:type";
    /** The kind of time that a {@code BIGINT} counts in nanoseconds. */
    static final String NANOSECONDS = "sheaf:nanoseconds";

    static final String DIGITS = "sheaf:digits";
    static final String ZONE = "sheaf:zone";
    /** The precision and scale of a decimal that Spark has no type for. */
    static final String DECIMAL = "sheaf:decimal";
    /** Some shards lack the column. */
    static final String OPTIONAL = "sheaf:optional";
    /** The hints for a map's keys. */
    static final String KEYS = "sheaf:keys";
    /** The hints for a map's values. */
    static final String VALUES = "sheaf:values";

    static final String CATEGORY = "category";
    static final String UUID = "uuid";
    static final String ZONED = "zoned";

    private Hints() {}

    static @Nullable String text(Metadata hints, String key) {
        return hints.contains(key) ? hints.getString(key) : null;
    }

    static String[] texts(Metadata hints, String key) {
        return hints.contains(key) ? hints.getStringArray(key) : new String[0];
    }

    static int[] numbers(Metadata hints, String key) {
        return hints.contains(key)
                ? Arrays.stream(hints.getLongArray(key))
                        .mapToInt(Math::toIntExact)
                        .toArray()
                : new int[0];
    }

    static boolean flag(Metadata hints, String key) {
        return hints.contains(key) && hints.getBoolean(key);
    }

    static Metadata nested(Metadata hints, String key) {
        return hints.contains(key) ? hints.getMetadata(key) : Metadata.empty();
    }
}
