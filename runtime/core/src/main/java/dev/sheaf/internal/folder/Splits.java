package dev.sheaf.internal.folder;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Groups a folder's files into splits. Files belong together if they lie in one folder, apart from partitions, and
 * their names do not tell of different splits.
 */
final class Splits {
    private static final Pattern KEYWORD = Pattern.compile(
            "(?<![a-z])(train(ing)?|test(ing)?|val(id(ation)?)?|dev|eval(uation)?|holdout|unsupervised)(?![a-z])",
            Pattern.CASE_INSENSITIVE);

    private final Path folder;
    private final Map<String, List<Path>> groups = new LinkedHashMap<>();

    Splits(Path folder, List<Path> files) {
        this.folder = folder;
        Map<List<String>, List<Path>> byPlace = new LinkedHashMap<>();
        for (Path file : files) {
            List<String> place = folders(folder.relativize(file));
            place.add(stem(Listing.nameOf(file)));
            byPlace.computeIfAbsent(place, key -> new ArrayList<>()).add(file);
        }
        byPlace.forEach((place, members) -> {
            String name = nameOf(place, byPlace.keySet());
            groups.put(groups.containsKey(name) ? String.join("/", place) + "*" : name, members);
        });
    }

    /** The folders on the way to a file, without those that only hold a partition's value. */
    private static List<String> folders(Path relative) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < relative.getNameCount() - 1; i++) {
            String name = relative.getName(i).toString();
            String value = name.substring(name.indexOf('=') + 1);
            if (!Partitions.isPartition(name) || name.matches("(?i)(split|set|subset)=.*")) {
                names.add(value);
            }
        }
        return names;
    }

    /** What a file's name says of its split, without the shard's number; often nothing. */
    private static String stem(String name) {
        Matcher numbered = Numbering.NUMBERED.matcher(name);
        if (numbered.matches()) {
            return numbered.group(1);
        }
        String base = Listing.EXTENSION.matcher(name).replaceFirst("");
        Matcher keyword = KEYWORD.matcher(base);
        return keyword.find() ? keyword.group() + base.substring(keyword.end()).replaceFirst("[-_. ]*\\d.*", "") : "";
    }

    /** A place's name, without the steps that tell it from no other. */
    private static String nameOf(List<String> place, Set<List<String>> places) {
        int last = place.size() - 1;
        int shared = 0;
        while (shared < last && isShared(place, shared, places)) {
            shared++;
        }
        List<String> steps = new ArrayList<>(place.subList(shared, last));
        String stem = place.get(last);
        boolean alone = places.stream()
                        .filter(other -> other.subList(0, other.size() - 1).equals(place.subList(0, last)))
                        .limit(2)
                        .count()
                == 1;
        if (!stem.isEmpty()
                && !(alone && (steps.contains(stem) || !KEYWORD.matcher(stem).find()))) {
            steps.add(stem);
        }
        if (steps.isEmpty() && last > 0 && KEYWORD.matcher(place.get(last - 1)).find()) {
            steps.add(place.get(last - 1));
        }
        return steps.isEmpty() ? "default" : String.join("/", steps);
    }

    private static boolean isShared(List<String> place, int step, Set<List<String>> places) {
        return places.stream()
                .allMatch(other -> other.size() > step + 1 && other.get(step).equals(place.get(step)));
    }

    /** None if the folder is one dataset with no name. */
    List<String> names() {
        return groups.keySet().equals(Set.of("default")) ? List.of() : List.copyOf(groups.keySet());
    }

    /** The files of a split, or of the only one. */
    List<Path> choose(@Nullable String split) {
        List<List<Path>> found = groups.entrySet().stream()
                .filter(group -> split == null
                        || (groups.containsKey(split)
                                ? group.getKey().equals(split)
                                : Arrays.asList(group.getKey().split("[-/.]")).contains(split)))
                .map(Map.Entry::getValue)
                .toList();
        if (found.size() == 1) {
            return found.get(0);
        }
        if (split != null && names().isEmpty() && isNamedBy(folder, split)) {
            return choose(null);
        }
        throw refusal(folder, names(), split);
    }

    /** Whether a file or folder is itself called after a split. */
    static boolean isNamedBy(Path path, String split) {
        Path whole = path.toAbsolutePath().normalize();
        String name = Listing.nameOf(whole);
        return name.equals(split)
                || name.endsWith("=" + split)
                || stem(name).equals(split)
                || Listing.nameOf(whole.resolveSibling("")).equals(split);
    }

    static StorageException refusal(Path folder, List<String> splits, @Nullable String asked) {
        String problem = asked == null ? "" : "found no single split " + Text.quote(asked) + "; ";
        if (splits.isEmpty()) {
            return new StorageException(folder.toString(), problem + "the folder has no splits", null);
        }
        String example = Text.printable(splits.contains("train") ? "train" : splits.get(0));
        return new StorageException(
                folder.toString(),
                problem + "the folder holds the splits " + Text.list(splits)
                        + "; open one with ReadOptions.defaults().split(\"" + example
                        + "\") or by its own path, or join some by passing a list of paths",
                null);
    }
}
