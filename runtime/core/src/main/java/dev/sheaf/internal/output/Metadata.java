package dev.sheaf.internal.output;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.errors.LimitException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Features;
import dev.sheaf.internal.io.Limits;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/** The caller's own pairs for a file's schema and for its columns. An immutable value, safe in any thread. */
public record Metadata(Map<String, String> schema, Map<String, Map<String, String>> columns) implements Serializable {
    public static final Metadata NONE = new Metadata(Map.of(), Map.of());

    /** Half of what a reader takes, which leaves the rest to names and to Sheaf's own pairs. */
    private static final int MOST_BYTES = Limits.METADATA_BYTES / 2;

    private static final int PAIR_BYTES = 64;

    public Metadata {
        schema = checked(schema);
        Map<String, Map<String, String>> copy = new TreeMap<>(columns);
        copy.replaceAll((column, pairs) -> checked(pairs));
        columns = Collections.unmodifiableMap(copy);
        long bytes = bytes(schema)
                + copy.values().stream().mapToLong(Metadata::bytes).sum();
        if (bytes > MOST_BYTES) {
            throw new LimitException(
                    "a file takes at most " + MOST_BYTES + " bytes of metadata, but this has " + bytes);
        }
    }

    /** Sorted, so that equal options write equal files. */
    private static Map<String, String> checked(Map<String, String> pairs) {
        for (String key : pairs.keySet()) {
            if (key.startsWith("sheaf:")) {
                throw new IllegalArgumentException(
                        "keys that start with sheaf: are Sheaf's own; choose another than " + Text.quote(key));
            }
        }
        return Collections.unmodifiableMap(new TreeMap<>(pairs));
    }

    private static long bytes(Map<String, String> pairs) {
        return pairs.entrySet().stream()
                .mapToLong(pair -> PAIR_BYTES
                        + (long) pair.getKey().concat(pair.getValue()).getBytes(StandardCharsets.UTF_8).length)
                .sum();
    }

    /** A stored schema with these pairs. Where it has a key already, it keeps its own value. */
    Schema addTo(Schema stored) {
        Set<String> unknown = new HashSet<>(columns.keySet());
        stored.getFields().forEach(field -> unknown.remove(field.getName()));
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException("there is metadata for " + Text.list(unknown) + ", but the columns are "
                    + Text.list(stored.getFields().stream().map(Field::getName).toList()));
        }
        Map<String, String> pairs = joined(stored.getCustomMetadata(), schema);
        if (stored.getCustomMetadata().containsKey(Features.KEY) && schema.containsKey(Features.KEY)) {
            pairs.put(Features.KEY, Features.holding(features(Features.of(stored))));
        }
        return new Schema(stored.getFields().stream().map(this::addTo).toList(), pairs);
    }

    private Field addTo(Field field) {
        Map<String, String> pairs = joined(field.getMetadata(), columns.getOrDefault(field.getName(), Map.of()));
        return new Field(
                field.getName(),
                new FieldType(field.isNullable(), field.getType(), field.getDictionary(), pairs),
                field.getChildren());
    }

    private static Map<String, String> joined(Map<String, String> own, Map<String, String> given) {
        Map<String, String> all = new LinkedHashMap<>(own);
        given.forEach(all::putIfAbsent);
        return all;
    }

    /** Sheaf's features, apart from the columns whose feature is given, since that can say more: a sampling rate, say. */
    JsonNode features(JsonNode own) {
        JsonNode given = Features.of(new Schema(List.of(), schema));
        ObjectNode all = JsonNodeFactory.instance.objectNode();
        own.properties()
                .forEach(column -> all.set(
                        column.getKey(), given.has(column.getKey()) ? given.get(column.getKey()) : column.getValue()));
        return all;
    }
}
