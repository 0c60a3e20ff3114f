package dev.sheaf.internal.bind;

import dev.sheaf.errors.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a name among others: the exact one, else those that are equal apart from case and separators. */
public final class Names {
    private static final Pattern NUMBER = Pattern.compile("[-+.,_ 0-9]+");
    private static final int LONGEST_COMPARED = 64;

    private final List<String> names;
    private final Map<String, List<Integer>> exact = new HashMap<>();
    private volatile @Nullable Map<String, List<Integer>> folded;

    public Names(List<String> names) {
        this.names = names;
        for (int i = 0; i < names.size(); i++) {
            exact.computeIfAbsent(names.get(i), name -> new ArrayList<>(1)).add(i);
        }
    }

    List<Integer> exactly(String name) {
        return exact.getOrDefault(name, List.of());
    }

    List<Integer> loosely(String name) {
        Map<String, List<Integer>> index = folded;
        if (index == null) {
            index = IntStream.range(0, names.size()).boxed().collect(Collectors.groupingBy(i -> fold(names.get(i))));
            folded = index;
        }
        return index.getOrDefault(fold(name), List.of());
    }

    /** The places of the best matches. */
    public List<Integer> find(String name) {
        List<Integer> found = exactly(name);
        return found.isEmpty() ? loosely(name) : found;
    }

    /** The names at some places, for a message. */
    String list(List<Integer> places) {
        return Text.list(places.stream().map(names::get).toList());
    }

    /** A remark that names the nearest name, or nothing if none is near. */
    String hint(String name) {
        String wanted = fold(name);
        String nearest = null;
        int least = Math.max(1, wanted.length() / 3) + 1;
        for (String other : names) {
            int distance = distance(wanted, fold(other));
            if (distance < least) {
                least = distance;
                nearest = other;
            }
        }
        return nearest == null ? "" : " (the nearest is " + Text.quote(nearest) + ")";
    }

    private static String fold(String name) {
        // Some marks separate nothing and carry meaning: 1.5 is not 15, and A- is not A.
        if (NUMBER.matcher(name).matches()) {
            return name;
        }
        StringBuilder out = new StringBuilder(name.startsWith("-") ? "-" : "");
        name.codePoints()
                .filter(point -> "_-. ".indexOf(point) < 0)
                .forEach(point -> out.appendCodePoint(Character.toLowerCase(Character.toUpperCase(point))));
        return name.endsWith("-") ? out + "-" : out.toString();
    }

    /** Levenshtein's distance between the names' beginnings. */
    private static int distance(String first, String second) {
        int columns = Math.min(second.length(), LONGEST_COMPARED);
        int[] costs = IntStream.rangeClosed(0, columns).toArray();
        for (int i = 0; i < Math.min(first.length(), LONGEST_COMPARED); i++) {
            int diagonal = costs[0]++;
            for (int j = 1; j <= columns; j++) {
                int replaced = diagonal + (first.charAt(i) == second.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replaced, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[columns];
    }
}
