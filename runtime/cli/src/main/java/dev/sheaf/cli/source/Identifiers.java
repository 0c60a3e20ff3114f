package dev.sheaf.cli.source;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes Java names, all in ASCII, from the names and labels in a file. Stateless. */
final class Identifiers {
    private static final Set<String> KEYWORDS = setOf("""
            _ abstract assert boolean break byte case catch char class const continue default do double else enum
            extends false final finally float for goto if implements import instanceof int interface long native new
            null package private protected public return short static strictfp super switch synchronized this throw
            throws transient true try void volatile while
            """);
    private static final Set<String> NO_COMPONENTS =
            setOf("clone finalize getClass hashCode notify notifyAll toString wait");

    private static final int LONGEST = 48;
    private static final Pattern WORD = Pattern.compile("[A-Z]+[0-9]*(?![a-z])|[A-Z]?[a-z0-9]+");
    private static final Pattern SNAKE_CASE = Pattern.compile("[a-z][a-z0-9]*(_[a-z][a-z0-9]+)*(_[a-z])?");
    private static final Pattern LABEL = Pattern.compile("[A-Za-z][-A-Za-z0-9_. ]*");

    private Identifiers() {}

    static Set<String> setOf(String words) {
        return Set.of(words.strip().split("\\s+"));
    }

    static boolean isIdentifier(String name) {
        return name.matches("[A-Za-z_][A-Za-z0-9_]*") && !KEYWORDS.contains(name);
    }

    /** A distinct component name for each column. One that needs no change keeps its name. */
    static List<String> components(List<String> columns) {
        Set<String> taken = columns.stream()
                .filter(column -> column.equals(component(column, 0)))
                .collect(Collectors.toCollection(HashSet::new));
        Set<String> unchanged = Set.copyOf(taken);
        List<String> names = new ArrayList<>();
        for (String column : columns) {
            names.add(unchanged.contains(column) ? column : distinct(component(column, names.size()), taken::add));
        }
        return names;
    }

    private static String component(String column, int index) {
        if (column.length() <= LONGEST && column.matches("[a-z][A-Za-z0-9]*")) {
            return unreserved(column);
        }
        String name = upperCamel(column);
        if (name.isEmpty()) {
            return "column" + index;
        }
        return Character.isDigit(name.charAt(0))
                ? "column" + name
                : unreserved(Character.toLowerCase(name.charAt(0)) + name.substring(1));
    }

    private static String unreserved(String name) {
        return KEYWORDS.contains(name) || NO_COMPONENTS.contains(name) ? name + "_" : name;
    }

    /** The name, or the name with the first number that the test accepts. */
    static String distinct(String name, Predicate<String> claim) {
        String stem = Character.isDigit(name.charAt(name.length() - 1)) ? name + "_" : name;
        String candidate = name;
        for (int number = 2; !claim.test(candidate); number++) {
            candidate = stem + number;
        }
        return candidate;
    }

    /** The words of a name, joined; it may be empty or start with a digit. */
    static String upperCamel(String text) {
        StringBuilder name = new StringBuilder();
        for (String word : words(text)) {
            // Keeps the numbers of layer_1_2 and layer_12 apart.
            if (name.length() > 0
                    && Character.isDigit(name.charAt(name.length() - 1))
                    && Character.isDigit(word.charAt(0))) {
                name.append('_');
            }
            name.append(Character.toUpperCase(word.charAt(0)))
                    .append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return name.substring(0, Math.min(LONGEST, name.length()));
    }

    private static List<String> words(String text) {
        String plain = Normalizer.normalize(text.replace("ß", "ss"), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "");
        return WORD.matcher(plain).results().map(MatchResult::group).toList();
    }

    /** Whether {@code SNAKE_CASE} naming gives this column back from this component. */
    static boolean isSnakeCaseOf(String column, String component) {
        return column.length() <= LONGEST
                && SNAKE_CASE.matcher(column).matches()
                && component.equals(Pattern.compile("_(.)")
                        .matcher(column)
                        .replaceAll(found -> found.group(1).toUpperCase(Locale.ROOT)));
    }

    /** The constants of an enum that reads these labels, or none if there is no such enum. */
    static List<String> constants(List<String> labels) {
        List<String> constants = new ArrayList<>();
        Set<String> folded = new HashSet<>();
        for (String label : labels) {
            if (label.length() > LONGEST || !LABEL.matcher(label).matches()) {
                return List.of();
            }
            // A label finds the one constant that is equal to it apart from case and separators.
            String constant = String.join("_", words(label)).toUpperCase(Locale.ROOT);
            if (!folded.add(constant.replace("_", ""))) {
                return List.of();
            }
            constants.add(constant);
        }
        return constants;
    }

    /** A guess at the name for one element of a list. */
    static String singular(String name) {
        if (name.matches(".*(x|ch|sh|ss)es")) {
            return name.substring(0, name.length() - 2);
        }
        if (name.matches(".{2,}ies") && !name.matches(".*([Ss]pec|[Ss]er|[Mm]ov)ies")) {
            return name.substring(0, name.length() - 3) + "y";
        }
        return name.matches(".+[^siu]s") && !name.endsWith("ies") ? name.substring(0, name.length() - 1) : name;
    }
}
