package dev.sheaf.cli.source;

import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.cli.profile.ListProfile;
import dev.sheaf.cli.profile.Profile;
import dev.sheaf.cli.profile.StructProfile;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A record's components, for the members of a struct, with a comment for each that no component can read. */
final class Header {
    /** A constructor's parameters have this many slots, of which a {@code long} or {@code double} takes two. */
    private static final int SLOTS = 254;

    private final SourceFile file;
    private final List<Component> components = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final boolean snakeCase;

    Header(SourceFile file, StructProfile struct, Map<String, String> unsupported) {
        this.file = file;
        unsupported.forEach(
                (column, type) -> leaveOut(column, "Sheaf cannot read the type " + Literals.inComment(type)));
        List<Integer> kept = choose(struct);
        List<String> names = Identifiers.components(
                kept.stream().map(index -> struct.members().get(index).column()).toList());
        for (int index : kept) {
            Member member = struct.members().get(index);
            Profile values = struct.child(index);
            // With no rows to go by, the schema decides.
            boolean nullable = values.nulls() > 0
                    || member.optional()
                    || (struct.count() == 0 && member.type() instanceof NullableType);
            components.add(new Component(file, names.get(components.size()), member, values, nullable));
        }
        fitSlots();
        snakeCase = components.stream()
                        .filter(component -> component.isNamedBy(true))
                        .count()
                > components.stream()
                        .filter(component -> component.isNamedBy(false))
                        .count();
    }

    private List<Integer> choose(StructProfile struct) {
        List<Integer> kept = new ArrayList<>();
        List<@Nullable String> obstacles = obstacles(struct);
        for (int i = 0; i < obstacles.size(); i++) {
            String obstacle = obstacles.get(i);
            if (obstacle == null) {
                kept.add(i);
            } else {
                leaveOut(struct.members().get(i).column(), obstacle);
            }
        }
        if (kept.size() <= SLOTS) {
            return kept;
        }
        List<String> surplus = kept.subList(SLOTS, kept.size()).stream()
                .map(index -> struct.members().get(index).column())
                .toList();
        surplus.forEach(file::leaveOut);
        remarks.add("Left out: " + surplus.size() + " more, from " + Literals.inComment(surplus.get(0)) + " to "
                + Literals.inComment(surplus.get(surplus.size() - 1)) + ", since a record has at most " + SLOTS
                + " components.");
        remarks.add("Choose others with --columns, or read them all with Sheaf.open.");
        return kept.subList(0, SLOTS);
    }

    private void leaveOut(String column, String reason) {
        file.leaveOut(column);
        remarks.add("Left out: " + Literals.inComment(column) + ", since " + reason + ".");
    }

    /** Why each member cannot be a component, or null where it can. */
    private static List<@Nullable String> obstacles(StructProfile struct) {
        Map<String, Long> uses =
                struct.members().stream().collect(Collectors.groupingBy(Member::column, Collectors.counting()));
        List<@Nullable String> obstacles = new ArrayList<>();
        for (Member member : struct.members()) {
            if (uses.getOrDefault(member.column(), 0L) > 1) {
                obstacles.add("another column has the same name");
            } else if (!Literals.isUsable(member.column())) {
                obstacles.add("@ArrowColumn cannot give that name");
            } else {
                obstacles.add(obstacle(struct.child(obstacles.size())));
            }
        }
        return obstacles;
    }

    private static @Nullable String obstacle(Profile values) {
        if (values instanceof ListProfile list) {
            return obstacle(list.element());
        } else if (values instanceof StructProfile struct) {
            return obstacles(struct).stream().anyMatch(Objects::isNull)
                    ? null
                    : "it has no field that a record can read";
        } else if (values.type() instanceof DecimalType decimal) {
            return Component.declarable(decimal).precision() > 76 ? "it needs more than 76 digits" : null;
        }
        return null;
    }

    private void fitSlots() {
        int slots = components.stream().mapToInt(Component::slots).sum();
        if (slots > SLOTS) {
            remarks.add(
                    0,
                    "Some numbers are boxed only to fit: a record has " + SLOTS
                            + " slots, and a long or double takes two.");
        }
        for (int i = components.size() - 1; slots > SLOTS; i--) {
            slots -= components.get(i).slots() - 1;
            components.get(i).boxIfWide();
        }
    }

    /** The declaration up to its body. */
    String declare(String name, String indent, boolean topLevel) {
        String inner = indent + SourceFile.INDENT.repeat(2);
        List<String> lines =
                new ArrayList<>(remarks.stream().map(remark -> "// " + remark).toList());
        List<String> declared = components.stream()
                .map(component -> component.declare(snakeCase, inner))
                .toList();
        if (declared.isEmpty()) {
            lines.add("// A record needs a component, and no column can be one. This one is always null.");
            declared = List.of("@" + file.use(ArrowColumn.class) + "(optional = true) @" + file.use(Nullable.class)
                    + " String noColumn");
        }
        if (snakeCase || topLevel) {
            lines.add(
                    "@" + file.use(ArrowRecord.class) + (snakeCase ? "(naming = ArrowRecord.Naming.SNAKE_CASE)" : ""));
        }
        String start = "public record " + name + "(";
        String oneLine = start + String.join(", ", declared) + ")";
        boolean fits = !topLevel && !oneLine.contains("\n") && (indent + oneLine + " {}").length() <= SourceFile.LINE;
        lines.add(fits ? oneLine : start + "\n" + inner + String.join(",\n" + inner, declared) + ")");
        return indent + String.join("\n" + indent, lines);
    }
}
