package dev.sheaf.parquet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * Maps Parquet's schema to Arrow's. Parquet's decides the structure. The writer's Arrow schema, where the footer has
 * one, only adds what fits that structure: an <em>original</em> field gives metadata, list sizes, zones and the like.
 */
final class FileSchema {
    private final List<Node.Leaf> leaves = new ArrayList<>();
    private final boolean spark;
    private final List<Node> fields;
    private final Schema schema;

    FileSchema(Footer footer, String file) {
        Map<String, String> metadata = footer.keyValues();
        String encoded = metadata.remove(Footer.ARROW_SCHEMA);
        List<Field> originals = List.of();
        if (encoded != null) {
            Schema original = ArrowSchemas.decode(encoded, file);
            original.getCustomMetadata().forEach(metadata::putIfAbsent);
            originals = original.getFields();
        }
        spark = metadata.containsKey("org.apache.spark.sql.parquet.row.metadata");
        fields = members(Element.parse(footer.metadata().schema), Levels.ROOT, originals);
        schema = new Schema(fields.stream().map(Node::field).toList(), metadata);
    }

    Schema schema() {
        return schema;
    }

    List<Node> fields() {
        return fields;
    }

    List<Node.Leaf> leaves() {
        return leaves;
    }

    private List<Node> members(Element group, Levels levels, List<Field> originals) {
        Map<String, Deque<Field>> byName = new HashMap<>();
        for (Field original : originals) {
            byName.computeIfAbsent(original.getName(), name -> new ArrayDeque<>(1))
                    .add(original);
        }
        List<Node> members = new ArrayList<>();
        for (Element child : group.children) {
            Deque<Field> named = byName.get(child.name());
            members.add(field(child, levels, named == null ? null : named.poll()));
        }
        return members;
    }

    private Node field(Element element, Levels levels, @Nullable Field original) {
        return switch (element.thrift.repetition_type) {
            case REQUIRED -> value(element, false, levels, original);
            case OPTIONAL -> value(element, true, levels.optional(), original);
            case REPEATED ->
                list(element, false, levels, original, value(element, false, levels.repeated(), child(original, 0)));
        };
    }

    /** The element's type, with its repetition accounted for in the levels. */
    private Node value(Element element, boolean nullable, Levels levels, @Nullable Field original) {
        if (element.isLeaf()) {
            return leaf(element, nullable, levels, original);
        }
        if (!element.isList() && !element.isMap()) {
            Field struct = original != null && original.getType() instanceof ArrowType.Struct ? original : null;
            List<Node> members = members(element, levels, struct == null ? List.of() : struct.getChildren());
            return group(element, ArrowType.Struct.INSTANCE, nullable, levels, struct, members);
        }
        Element repeated = element.children.get(0);
        Levels inner = levels.repeated();
        if (element.isMap() && repeated.children.size() == 2) {
            return map(element, nullable, levels, original);
        }
        Node item = isItself(repeated, element)
                ? value(repeated, false, inner, child(original, 0))
                : field(repeated.children.get(0), inner, child(original, 0));
        return list(element, nullable, levels, original, item);
    }

    /** The format's rules for old lists, whose repeated field is the item and not a wrapper around it. */
    private static boolean isItself(Element repeated, Element list) {
        return repeated.children.size() != 1
                || repeated.children.get(0).isRepeated()
                || repeated.name().equals("array")
                || repeated.name().equals(list.name() + "_tuple");
    }

    private Node map(Element element, boolean nullable, Levels levels, @Nullable Field original) {
        Field map = original != null && original.getType() instanceof ArrowType.Map ? original : null;
        Element repeated = element.children.get(0);
        Levels inner = levels.repeated();
        List<Node> pair = List.of(
                field(repeated.children.get(0), inner, child(child(map, 0), 0)),
                field(repeated.children.get(1), inner, child(child(map, 0), 1)));
        Node entries = group(repeated, ArrowType.Struct.INSTANCE, false, inner, null, pair);
        ArrowType type = map == null ? new ArrowType.Map(false) : map.getType();
        return group(element, type, nullable, levels, map, List.of(entries));
    }

    private static Node list(Element element, boolean nullable, Levels levels, @Nullable Field original, Node item) {
        if (original != null) {
            switch (original.getType().getTypeID()) {
                case List, LargeList, ListView, LargeListView, FixedSizeList -> {
                    return group(element, original.getType(), nullable, levels, original, List.of(item));
                }
                default -> {}
            }
        }
        return group(element, ArrowType.List.INSTANCE, nullable, levels, null, List.of(item));
    }

    private static Node group(
            Element element,
            ArrowType type,
            boolean nullable,
            Levels levels,
            @Nullable Field original,
            List<Node> children) {
        Field field = new Field(
                element.name(),
                new FieldType(nullable, type, null, original == null ? null : original.getMetadata()),
                children.stream().map(Node::field).toList());
        return new Node(field, levels, children, children.get(0).leaf());
    }

    private Node leaf(Element element, boolean nullable, Levels levels, @Nullable Field original) {
        SchemaElement thrift = element.thrift;
        ArrowType type = LeafTypes.of(element, spark);
        Map<String, String> metadata = new HashMap<>();
        if (thrift.isSetLogicalType()
                && thrift.logicalType.isSetUUID()
                && type.equals(new ArrowType.FixedSizeBinary(16))) {
            metadata.put(ArrowType.ExtensionType.EXTENSION_METADATA_KEY_NAME, "arrow.uuid");
            metadata.put(ArrowType.ExtensionType.EXTENSION_METADATA_KEY_METADATA, "");
        }
        DictionaryEncoding dictionary = null;
        if (original != null && original.getChildren().isEmpty()) {
            type = LeafTypes.restore(type, original.getType(), thrift);
            metadata.putAll(original.getMetadata());
            boolean labels = thrift.type == Type.BYTE_ARRAY && !(type instanceof ArrowType.Decimal);
            dictionary = labels ? original.getDictionary() : null;
        }
        Node.Leaf leaf = new Node.Leaf(leaves.size(), element, levels, type);
        leaves.add(leaf);
        Field field = new Field(element.name(), new FieldType(nullable, type, dictionary, metadata), null);
        return new Node(field, levels, List.of(), leaf);
    }

    private static @Nullable Field child(@Nullable Field original, int index) {
        return original != null && index < original.getChildren().size()
                ? original.getChildren().get(index)
                : null;
    }
}
