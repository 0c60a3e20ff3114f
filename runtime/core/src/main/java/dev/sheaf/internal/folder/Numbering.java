package dev.sheaf.internal.folder;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Notices, by their names, shards that are missing and rows that a folder holds twice. */
final class Numbering {
    /** The series, the shard's number and the count, as in {@code train-00001-of-00004}. */
    static final Pattern NUMBERED = Pattern.compile("(.*?)[-_.]?(?<!\\d)(\\d{1,9})[-_]of[-_](\\d{1,9})(?!\\d).*");

    private Numbering() {}

    static void check(List<Path> files) {
        Map<Path, Path> byBase = new HashMap<>();
        Map<List<Object>, List<Path>> series = new LinkedHashMap<>();
        for (Path file : files) {
            String name = Listing.nameOf(file);
            Path twin = byBase.put(
                    file.resolveSibling(Listing.EXTENSION.matcher(name).replaceFirst("")), file);
            if (twin != null) {
                throw twice(file, twin);
            }
            Matcher numbered = NUMBERED.matcher(name);
            if (numbered.matches()) {
                series.computeIfAbsent(List.of(file.resolveSibling(""), numbered.group(1)), key -> new ArrayList<>())
                        .add(file);
            }
        }
        series.values().forEach(Numbering::checkSeries);
    }

    private static void checkSeries(List<Path> files) {
        Path first = files.get(0);
        int count = part(first, 3);
        TreeMap<Integer, Path> byNumber = new TreeMap<>();
        for (Path file : files) {
            Path twin = part(file, 3) == count ? byNumber.put(part(file, 2), file) : first;
            if (twin != null) {
                throw twice(file, twin);
            }
        }
        // Most tools count from 0, and some from 1.
        int start = byNumber.lastKey() == count && !byNumber.containsKey(0) ? 1 : 0;
        for (int number = start; number < start + count; number++) {
            if (!byNumber.containsKey(number)) {
                throw new StorageException(
                        first.toString(),
                        "expected " + count + " shards of its series, found " + files.size() + ": number " + number
                                + " is missing; fetch it, or open the files that you have by their paths",
                        null);
            }
        }
    }

    private static int part(Path file, int group) {
        return Integer.parseInt(NUMBERED.matcher(Listing.nameOf(file)).replaceFirst("$" + group));
    }

    private static StorageException twice(Path file, Path twin) {
        return new StorageException(
                file.toString(),
                "by its name it holds the same rows as " + Text.quote(Listing.nameOf(twin))
                        + "; remove one, or open the files that you want by their paths",
                null);
    }
}
