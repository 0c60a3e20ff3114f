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

    /** A key such as {@code mode} may have the value "train" and still be a plain column. */
    private static final Pattern SPLIT_PARTITION = Pattern.compile(
            "split=.*|(set|subset|dataset|fold|partition|phase)=" + KEYWORD.pattern(), Pattern.CASE_INSENSITIVE);

    private static final String UNNAMED = "default";

    private final Path folder;
    private final Map<String, List<Path>> groups = new LinkedHashMap<>();

    Splits(Path folder, List<Path> files) {
        this.folder = folder;
        Map<List<String>, Map<String, List<Path>>> byFolder = new LinkedHashMap<>();
        for (Path file : files) {
            byFolder.computeIfAbsent(folders(folder.relativize(file)), key -> new LinkedHashMap<>())
                    .computeIfAbsent(stem(Listing.nameOf(file)), key -> new ArrayList<>())
                    .add(file);
        }
        int shared = byFolder.keySet().stream()
                .reduce(Splits::commonStart)
                .orElse(List.of())
                .size();
        byFolder.forEach((steps, byStem) -> byStem.forEach((stem, members) -> {
            String name = nameOf(steps, shared, stem, byStem.size() == 1);
            groups.put(groups.containsKey(name) ? name + "#" + groups.size() : name, members);
        }));
    }

    /** The folders on the way to a file, without those that only hold a partition's value. */
    private static List<String> folders(Path relative) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < relative.getNameCount() - 1; i++) {
            String name = relative.getName(i).toString();
            String value = name.substring(name.indexOf('=') + 1);
            if (!Partitions.isPartition(name) || SPLIT_PARTITION.matcher(name).matches()) {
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

    /** A group's name, without the steps that tell it from no other. */
    private static String nameOf(List<String> folders, int shared, String stem, boolean aloneInFolder) {
        List<String> steps = new ArrayList<>(folders.subList(shared, folders.size()));
        boolean saysMore = KEYWORD.matcher(stem).find() && !steps.contains(stem);
        if (!stem.isEmpty() && (saysMore || !aloneInFolder)) {
            steps.add(stem);
        }
        if (steps.isEmpty()
                && shared > 0
                && KEYWORD.matcher(folders.get(shared - 1)).find()) {
            return folders.get(shared - 1);
        }
        return steps.isEmpty() ? UNNAMED : String.join("/", steps);
    }

    private static List<String> commonStart(List<String> first, List<String> second) {
        int differs = Arrays.mismatch(first.toArray(), second.toArray());
        return differs < 0 ? first : first.subList(0, differs);
    }

    /** None if the folder is one dataset with no name. */
    List<String> names() {
        return groups.keySet().equals(Set.of(UNNAMED)) ? List.of() : List.copyOf(groups.keySet());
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
