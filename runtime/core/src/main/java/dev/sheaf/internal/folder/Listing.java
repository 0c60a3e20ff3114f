package dev.sheaf.internal.folder;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the data files in a folder and below it, and passes over the files that lie beside them. */
final class Listing {
    /** The end of a data file's name. Some tools put the codec last. */
    static final Pattern EXTENSION = Pattern.compile(
            "\\.(arrows?|feather|ipc|parq|pq|parquet(\\.(gz|gzip|snappy|zstd?|lz4|br|brotli))?)$",
            Pattern.CASE_INSENSITIVE);

    /** What Hugging Face's {@code map} and {@code filter} leave beside a dataset. */
    private static final Pattern CACHE = Pattern.compile("cache-\\p{XDigit}{16}(_\\d+_of_\\d+)?\\.arrow");

    private static final Pattern RUN = Pattern.compile("0*(\\d+)|\\D");

    private final List<Path> files = new ArrayList<>();
    private final Set<Path> visited = new HashSet<>();

    private Listing() {}

    /** At least one file, in natural order. */
    static List<Path> dataFiles(Path folder) {
        Listing listing = new Listing();
        try {
            listing.walk(folder);
        } catch (IOException | DirectoryIteratorException e) {
            throw new StorageException(folder.toString(), "cannot list it: " + Text.printable(e.toString()), e);
        }
        if (listing.files.isEmpty()) {
            throw new StorageException(
                    folder.toString(),
                    "the folder has no Arrow or Parquet file (names that start with . or _ are skipped)",
                    null);
        }
        return listing.files;
    }

    private void walk(Path folder) throws IOException {
        if (!visited.add(folder.toRealPath())) {
            return;
        }
        List<Path> listed = SavedFolder.files(folder);
        if (listed != null) {
            files.addAll(listed);
            return;
        }
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path entry : stream) {
                String name = nameOf(entry);
                refuseTableLog(entry, name);
                if (!name.startsWith(".")
                        && !name.startsWith("_")
                        && (Files.isDirectory(entry) || isData(entry, name))) {
                    entries.add(entry);
                }
            }
        }
        // A writer that replaces a folder puts its list in before its shards, so the entries may mix old and new.
        listed = SavedFolder.files(folder);
        if (listed != null) {
            files.addAll(listed);
            return;
        }
        entries.sort(Comparator.comparing(Listing::nameOf, Listing::compareNaturally));
        for (Path entry : entries) {
            if (Files.isDirectory(entry)) {
                walk(entry);
            } else {
                files.add(entry);
            }
        }
    }

    private static void refuseTableLog(Path entry, String name) {
        boolean iceberg =
                name.endsWith(".metadata.json") && entry.resolveSibling("").endsWith("metadata");
        if (iceberg || name.equals("_delta_log") || name.equals(".hoodie")) {
            throw new UnsupportedException(Text.printable(entry.toString())
                    + " belongs to a Delta, Hudi or Iceberg table, whose files include deleted rows;"
                    + " export the table to plain Parquet, or open its current files by their paths");
        }
    }

    private static boolean isData(Path file, String name) throws IOException {
        if (name.contains(".")) {
            return EXTENSION.matcher(name).find()
                    && !(CACHE.matcher(name).matches() && Files.exists(file.resolveSibling("dataset_info.json")));
        }
        // Hive and Trino give their files no extension.
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
            return head.equals("PAR1") || head.equals("ARRO") || head.equals("\u00ff".repeat(4));
        }
    }

    static String nameOf(Path path) {
        return Objects.toString(path.getFileName(), "");
    }

    /** Compares runs of digits as numbers, so that part-2 comes before part-10. */
    static int compareNaturally(String first, String second) {
        Matcher one = RUN.matcher(first);
        Matcher other = RUN.matcher(second);
        while (one.find() && other.find()) {
            String digits = one.group(1);
            String otherDigits = other.group(1);
            int order;
            if (digits == null || otherDigits == null) {
                order = one.group().compareTo(other.group());
            } else {
                order = digits.length() != otherDigits.length()
                        ? digits.length() - otherDigits.length()
                        : digits.compareTo(otherDigits);
            }
            if (order != 0) {
                return order;
            }
        }
        int order = Integer.compare(runs(first), runs(second));
        return order != 0 ? order : first.compareTo(second);
    }

    private static int runs(String name) {
        return (int) RUN.matcher(name).results().count();
    }
}
