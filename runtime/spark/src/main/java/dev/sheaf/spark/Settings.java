package dev.sheaf.spark;

import dev.sheaf.errors.Text;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Layout;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** The options of {@code format("sheaf")}. Any others go to Hadoop's configuration. */
record Settings(
        @Nullable String split,
        boolean roundFloats,
        boolean skipUnsupported,
        Nanoseconds nanoseconds,
        Layout layout,
        Compression compression,
        long shardBytes,
        SerializableConfiguration configuration)
        implements Serializable {

    static Settings of(CaseInsensitiveStringMap options) {
        Configuration hadoop = SparkSession.active().sessionState().newHadoopConf();
        options.asCaseSensitiveMap().forEach((key, value) -> {
            if (value != null) {
                hadoop.set(key, value);
            }
        });
        long shardBytes =
                org.apache.spark.network.util.JavaUtils.byteStringAsBytes(options.getOrDefault("shardSize", "1g"));
        return new Settings(
                options.get("split"),
                options.getBoolean("roundFloats", false),
                options.getBoolean("skipUnsupported", false),
                choice(options, "nanoseconds", List.of(Nanoseconds.values())),
                choice(options, "layout", List.of(Layout.CANONICAL, Layout.NESTED)),
                choice(options, "compression", List.of(Compression.NONE, Compression.LZ4, Compression.ZSTD)),
                shardBytes,
                new SerializableConfiguration(hadoop));
    }

    /** The first is the default. */
    private static <E extends Enum<E>> E choice(CaseInsensitiveStringMap options, String key, List<E> choices) {
        List<String> names = choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        String given = options.getOrDefault(key, names.get(0));
        int index = names.indexOf(given.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException(
                    "the option " + key + " is one of " + Text.list(names) + ", but is " + Text.quote(given));
        }
        return choices.get(index);
    }

    Configuration hadoop() {
        return configuration.value();
    }
}
