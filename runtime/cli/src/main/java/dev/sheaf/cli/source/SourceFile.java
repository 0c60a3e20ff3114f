package dev.sheaf.cli.source;

import dev.sheaf.cli.profile.StructProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One Java file: a record, the enums and records inside it, and their imports. For one thread and one use. */
public final class SourceFile {
    static final int LINE = 120;
    static final String INDENT = "    ";

    /** The types that the file may mention, and the best known of those that a nested type would hide. */
    private static final Set<String> RESERVED = Identifiers.setOf("""
            ArrowColumn ArrowRecord BigDecimal Boolean Byte Categorical Character Class Decimal Double DType Duration
            Enum Error Float Instant Integer List LocalDate LocalDateTime LocalTime Long Map Math Nullable Number Object
            Override Ragged Record Short String SuppressWarnings System Tensor Unit UUID Void ZonedDateTime
            """);

    private final String name;
    private final Set<String> imports = new TreeSet<>();
    /** In lower case, since some file systems would take two classes that differ in case for one. */
    private final Set<String> taken = new HashSet<>();

    private final Map<Object, String> nestedNames = new HashMap<>();
    private final List<String> nested = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    /** A file for a record of this name, which passes {@link #isRecordName}. */
    public SourceFile(String name) {
        this.name = name;
        Stream.concat(RESERVED.stream(), Stream.of(name, name + "Arrow", name + "Batch"))
                .forEach(reserved -> taken.add(reserved.toLowerCase(Locale.ROOT)));
    }

    public static boolean isRecordName(String name) {
        return Identifiers.isIdentifier(name) && Character.isUpperCase(name.charAt(0)) && !RESERVED.contains(name);
    }

    public static boolean isPackageName(String name) {
        return Arrays.stream(name.split("\\.", -1)).allMatch(Identifiers::isIdentifier);
    }

    /**
     * The source of a record for these rows.
     *
     * @param unsupported the type of each column that could not be read
     * @param ascii whether other characters are written as escapes
     */
    public String write(
            StructProfile rows, Map<String, String> unsupported, @Nullable String inPackage, boolean ascii) {
        Header header = new Header(this, rows, unsupported);
        String record = header.declare(name, "", true);
        StringBuilder source = new StringBuilder(inPackage == null ? "" : "package " + inPackage + ";\n\n");
        imports.forEach(imported -> source.append("import ").append(imported).append(";\n"));
        source.append('\n')
                .append(record)
                .append(nested.isEmpty() ? " {}\n" : " {\n\n" + String.join("\n\n", nested) + "\n}\n");
        return ascii ? Literals.inAscii(source.toString()) : source.toString();
    }

    /** The columns and fields that the record does not read; a comment in it says why. */
    public List<String> leftOut() {
        return leftOut;
    }

    void leaveOut(String column) {
        leftOut.add(column);
    }

    /** Imports a class, and gives its simple name. */
    String use(Class<?> type) {
        if (!type.isPrimitive() && !type.getPackageName().equals("java.lang")) {
            imports.add(type.getName());
        }
        return type.getSimpleName();
    }

    /** The name of an enum with these constants. Columns with the same ones share it. */
    String enumOf(List<String> constants, String suggestion) {
        return nest(constants, suggestion, "Label", found -> {
            String start = INDENT + "public enum " + found + " ";
            return start + braced(constants, start.length(), " ", INDENT);
        });
    }

    /** The name of a record with this header. Columns with the same one share it. */
    String recordOf(Header header, String suggestion) {
        return nest(
                header.declare("", "", false),
                suggestion,
                "Value",
                found -> header.declare(found, INDENT, false) + " {}");
    }

    private String nest(Object content, String suggestion, String kind, UnaryOperator<String> declaration) {
        return nestedNames.computeIfAbsent(content, unused -> {
            String stem =
                    suggestion.isEmpty() || Character.isDigit(suggestion.charAt(0)) ? kind + suggestion : suggestion;
            // The processor's own classes end in these two words.
            if (RESERVED.contains(stem) || stem.equals(name) || stem.matches(".+(Arrow|Batch)")) {
                stem += kind;
            }
            String found = Identifiers.distinct(stem, candidate -> taken.add(candidate.toLowerCase(Locale.ROOT)));
            nested.add(declaration.apply(found));
            return found;
        });
    }

    /** Items in braces: on the line that has {@code used} characters if they fit, else filling lines below it. */
    static String braced(List<String> items, int used, String padding, String indent) {
        String oneLine = "{" + padding + String.join(", ", items) + padding + "}";
        if (used + oneLine.length() <= LINE) {
            return oneLine;
        }
        StringBuilder lines = new StringBuilder("{");
        int length = LINE;
        for (int i = 0; i < items.size(); i++) {
            String item = items.get(i) + (i + 1 < items.size() ? "," : "");
            boolean fits = length + 1 + item.length() <= LINE;
            lines.append(fits ? " " : "\n" + indent + INDENT).append(item);
            length = (fits ? length + 1 : indent.length() + INDENT.length()) + item.length();
        }
        return lines.append('\n').append(indent).append('}').toString();
    }
}
