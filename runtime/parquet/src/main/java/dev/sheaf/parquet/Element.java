package dev.sheaf.parquet;

import dev.sheaf.errors.Text;
import dev.sheaf.internal.io.Limits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/** A node of Parquet's own schema tree. A leaf has no children. */
final class Element {
    final SchemaElement thrift;
    final List<Element> children = new ArrayList<>();
    private final @Nullable Element parent;

    private Element(SchemaElement thrift, @Nullable Element parent) {
        this.thrift = thrift;
        this.parent = parent;
    }

    /** The root of the tree that the footer lists depth first. Groups with no columns hold nothing and are left out. */
    static Element parse(List<SchemaElement> flat) {
        if (flat.size() > Limits.FIELDS) {
            throw Fault.limit(
                    "the schema has " + flat.size() + " fields and groups, and the limit is " + Limits.FIELDS);
        }
        Iterator<SchemaElement> rest = flat.iterator();
        Element root = parse(rest, null, 0);
        if (rest.hasNext()) {
            throw Fault.damaged("the schema has fields that belong to no group");
        }
        return root;
    }

    private static Element parse(Iterator<SchemaElement> rest, @Nullable Element parent, int depth) {
        if (depth > Levels.DEEPEST) {
            throw Fault.limit("the schema nests deeper than the limit of " + Levels.DEEPEST + " groups");
        }
        if (!rest.hasNext()) {
            throw Fault.damaged("the schema ends inside a group");
        }
        Element element = new Element(rest.next(), parent);
        for (int i = 0; i < element.thrift.num_children; i++) {
            Element child = parse(rest, element, depth + 1);
            if (!child.thrift.isSetRepetition_type()) {
                throw Fault.damaged("the field " + Text.quote(child.path()) + " has no valid repetition");
            }
            if (!child.isLeaf() || (child.thrift.isSetType() && child.thrift.num_children <= 0)) {
                element.children.add(child);
            }
        }
        return element;
    }

    String name() {
        return thrift.name;
    }

    String path() {
        return parent == null || parent.parent == null ? name() : parent.path() + "." + name();
    }

    boolean isLeaf() {
        return children.isEmpty();
    }

    boolean isRepeated() {
        return thrift.repetition_type == FieldRepetitionType.REPEATED;
    }

    boolean isList() {
        return wrapsRepeated()
                && (thrift.converted_type == ConvertedType.LIST
                        || (thrift.isSetLogicalType() && thrift.logicalType.isSetLIST()));
    }

    boolean isMap() {
        return wrapsRepeated()
                && (thrift.converted_type == ConvertedType.MAP
                        || thrift.converted_type == ConvertedType.MAP_KEY_VALUE
                        || (thrift.isSetLogicalType() && thrift.logicalType.isSetMAP()));
    }

    private boolean wrapsRepeated() {
        return children.size() == 1 && children.get(0).isRepeated();
    }

    /** The bytes that a decoded value takes before any conversion. A byte array counts as its offset. */
    int width() {
        return switch (thrift.type) {
            case BOOLEAN -> 1;
            case INT32, FLOAT, BYTE_ARRAY -> 4;
            case INT64, DOUBLE -> 8;
            case INT96 -> 12;
            case FIXED_LEN_BYTE_ARRAY -> thrift.type_length;
        };
    }
}
