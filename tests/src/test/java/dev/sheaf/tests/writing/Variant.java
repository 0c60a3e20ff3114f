package dev.sheaf.tests.writing;

import dev.sheaf.WriteOptions;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One layout in one format with one compression. */
record Variant(Layout layout, String extension, Compression compression) {
    static final String FOLDER = "folder";

    static List<Variant> all() {
        List<Variant> all = new ArrayList<>();
        for (Layout layout : Layout.values()) {
            for (String extension : List.of("arrow", "arrows", "parquet", FOLDER)) {
                for (Compression compression : Compression.values()) {
                    all.add(new Variant(layout, extension, compression));
                }
            }
        }
        return all;
    }

    static List<Variant> uncompressed() {
        return all().stream()
                .filter(variant -> variant.compression == Compression.NONE)
                .toList();
    }

    WriteOptions options() {
        WriteOptions options = WriteOptions.defaults().layout(layout).compression(compression);
        return extension.equals(FOLDER) ? options.shardSize(1 << 20) : options;
    }

    @Override
    public String toString() {
        return (layout + "-" + compression + "." + extension).toLowerCase(Locale.ROOT);
    }
}
