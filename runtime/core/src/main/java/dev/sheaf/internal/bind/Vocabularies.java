package dev.sheaf.internal.bind;

import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.spi.Source;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the labels that a file has for a column. Stateless. */
public final class Vocabularies {
    private Vocabularies() {}

    /**
     * The labels in the file's order: a ClassLabel's names, a dictionary's entries, or plain strings as they first
     * appear.
     *
     * @param column a component's or column's name; for a nested one, a path such as {@code boxes.label}
     */
    public static List<String> read(StructType wanted, Source source, String file, String column) {
        Stored root = Stored.root(source.schema(), file);
        Stored field;
        try {
            field = find(wanted, root, column);
        } catch (Mismatch mismatch) {
            throw new SchemaException(
                    Text.printable(file) + ", column " + Text.quote(column) + ": " + mismatch.getMessage());
        }
        if (field == null) {
            return List.of();
        }
        List<String> declared = declared(field);
        return declared != null ? declared : new Survey(root, source, Set.of(field), Integer.MAX_VALUE).labels(field);
    }

    /** The labels that the schema itself lists. */
    static @Nullable List<String> declared(Stored field) {
        return field.isTextDictionary() ? polarsEnum(field.metadata("_PL_ENUM_VALUES2")) : field.classLabels();
    }

    /** Each label is its length in bytes, a semicolon and its text. Null if the metadata is anything else. */
    private static @Nullable List<String> polarsEnum(String metadata) {
        byte[] bytes = metadata.getBytes(StandardCharsets.UTF_8);
        List<String> labels = new ArrayList<>();
        for (int at = 0; at < bytes.length; ) {
            long length = 0;
            while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9' && length < bytes.length) {
                length = length * 10 + bytes[at++] - '0';
            }
            if (length >= bytes.length - at || bytes[at++] != ';') {
                return null;
            }
            labels.add(new String(bytes, at, (int) length, StandardCharsets.UTF_8));
            at += (int) length;
        }
        return labels.isEmpty() ? null : List.copyOf(labels);
    }

    /** The field that holds the labels, or null if the file has only nulls there. */
    private static @Nullable Stored find(StructType wanted, Stored struct, String path) {
        // A name may hold dots itself, so the longest one that starts the path is taken.
        int end = path.length();
        while (end >= 0 && wanted.indexOf(path.substring(0, end)) < 0) {
            end = path.lastIndexOf('.', end - 1);
        }
        if (end < 0) {
            throw new Mismatch(Text.printable(wanted.name()) + " has no " + Text.quote(path) + "; it has "
                    + Text.list(wanted.members().stream().map(Member::name).toList()));
        }
        int member = wanted.indexOf(path.substring(0, end));
        int index = new Matching(wanted, struct).fieldOf(member);
        if (index == Matching.ABSENT) {
            return null;
        }
        Stored field = struct.children().get(index);
        while (field.isList()) {
            field = field.element();
        }
        Type type = wanted.members().get(member).type().nonNull();
        while (type instanceof ListType list) {
            type = list.element().nonNull();
        }
        if (field.isNull()) {
            return null;
        }
        if (end < path.length() && field.isStruct() && type instanceof StructType nested) {
            return find(nested, field, path.substring(end + 1));
        }
        if (end < path.length() || !(field.isBytes() || field.classLabels() != null)) {
            throw new Mismatch("expected a category or strings, found " + field + ", which has no labels");
        }
        return field;
    }
}
