package dev.sheaf.cli;

import dev.sheaf.WriteOptions;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Layout;
import dev.sheaf.type.StructType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say how data is written, and what they and a path's name come to. */
final class Style {
    private static final long USUAL_SHARD_BYTES = 500_000_000;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            converter = Formats.class,
            description = "arrow, arrows (Arrow's stream format) or parquet. By default OUT's extension decides.")
    @Nullable
    String format;

    @Option(
            names = "--layout",
            paramLabel = "NAME",
            converter = Layouts.class,
            description = "How tensors and categories are stored: canonical (for pyarrow; a file's default), nested"
                    + " (for polars and DuckDB) or huggingface.")
    @Nullable
    Layout layout;

    @Option(
            names = "--compression",
            paramLabel = "NAME",
            converter = Compressions.class,
            description = "none (Arrow's default), lz4 or zstd (Parquet's default).")
    @Nullable
    Compression compression;

    @Option(
            names = "--shard-size",
            paramLabel = "SIZE",
            converter = Sizes.class,
            description =
                    "Make OUT a folder of files of about this size, such as 64MB or 1GiB. A folder's default is 500MB.")
    @Nullable
    Long shardBytes;

    @Option(names = "--overwrite", description = "Replace OUT if it exists. In a folder, only the old dataset goes.")
    boolean overwrite;

    boolean isFolder(Path path) {
        return shardBytes != null
                || (!namesFormat(path)
                        && (nameOf(path).lastIndexOf('.') <= 0
                                || layout == Layout.HUGGING_FACE
                                || Files.isDirectory(path)));
    }

    private static boolean namesFormat(Path path) {
        return nameOf(path).matches("(?s).+\\.(arrows?|feather|parquet)");
    }

    private static String nameOf(Path path) {
        return Objects.toString(path.getFileName(), "").toLowerCase(Locale.ROOT);
    }

    private Layout layoutOf(Path output) {
        boolean plainFolder = isFolder(output) && format == null && !namesFormat(output);
        return layout != null ? layout : plainFolder ? Layout.HUGGING_FACE : Layout.CANONICAL;
    }

    private boolean isParquet(Path output) {
        return format == null ? nameOf(output).endsWith(".parquet") : format.equalsIgnoreCase("parquet");
    }

    /** The schema that rows of this type get in this output. */
    Schema schemaOf(StructType type, Path output) {
        return Storing.of(type, layoutOf(output), isParquet(output)).schema();
    }

    /** The options for this output, or for each split in it. */
    WriteOptions options(Path output) {
        boolean folder = isFolder(output);
        WriteOptions options = WriteOptions.defaults().layout(layoutOf(output));
        if (format != null) {
            options = options.format(format);
        } else if (folder && isParquet(output)) {
            options = options.format("parquet");
        }
        options = folder ? options.shardSize(Objects.requireNonNullElse(shardBytes, USUAL_SHARD_BYTES)) : options;
        options = compression == null ? options : options.compression(compression);
        return overwrite ? options.overwrite() : options;
    }

    private static TypeConversionException notOneOf(String choices, String text) {
        return new TypeConversionException("expected " + choices + ", found " + Text.quote(text));
    }

    static final class Formats implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (!text.matches("(?i)arrows?|feather|parquet")) {
                throw notOneOf("arrow, arrows or parquet", text);
            }
            return text;
        }
    }

    static final class Layouts implements ITypeConverter<Layout> {
        @Override
        public Layout convert(String text) {
            return switch (text.toLowerCase(Locale.ROOT).replaceAll("[-_]", "")) {
                case "canonical" -> Layout.CANONICAL;
                case "nested" -> Layout.NESTED;
                case "huggingface", "hf" -> Layout.HUGGING_FACE;
                default -> throw notOneOf("canonical, nested or huggingface", text);
            };
        }
    }

    static final class Compressions implements ITypeConverter<Compression> {
        @Override
        public Compression convert(String text) {
            return Arrays.stream(Compression.values())
                    .filter(known -> known.name().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> notOneOf("none, lz4 or zstd", text));
        }
    }

    static final class Sizes implements ITypeConverter<Long> {
        private static final Pattern SIZE = Pattern.compile("(\\d{1,18}(?:\\.\\d+)?) ?(?:([kmgt])(i)?)?b?");

        @Override
        public Long convert(String text) {
            Matcher size = SIZE.matcher(text.toLowerCase(Locale.ROOT));
            double bytes = 0;
            if (size.matches()) {
                int power = size.group(2) == null ? 0 : 1 + "kmgt".indexOf(size.group(2));
                bytes = Double.parseDouble(size.group(1)) * Math.pow(size.group(3) == null ? 1000 : 1024, power);
            }
            // A bare 500 is more likely a slip than a wish for a file for each row.
            if (bytes < 1000) {
                throw notOneOf("a size of at least 1kB, such as 64MB or 1GiB", text);
            }
            return Math.round(bytes);
        }
    }
}
