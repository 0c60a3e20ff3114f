package dev.sheaf.cli.metadata;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.internal.folder.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fits pandas' description of a data frame, with its index and dtypes, to the converted rows. Stateless. */
final class Pandas {
    static final String KEY = "pandas";

    private Pandas() {}

    /**
     * The description of the whole output, or null if the files have none in common.
     *
     * @param texts that of each input file
     */
    static @Nullable String describe(List<String> texts, Columns columns, long rows, Consumer<String> leftOut) {
        List<JsonNode> files = texts.stream().map(Json::parseOrNothing).toList();
        if (!files.stream().allMatch(file -> file.path("columns").isArray())) {
            return null;
        }
        ObjectNode frame = files.get(0).deepCopy();
        Set<String> described = describeColumns(files, columns, frame.putArray("columns"));
        frame.set("index_columns", index(files, rows, leftOut));
        for (var levels = frame.path("index_columns").elements(); levels.hasNext(); ) {
            JsonNode level = levels.next();
            if (level.isTextual() && !described.contains(level.asText())) {
                levels.remove();
            }
        }
        if (!described.containsAll(columns.names())) {
            // pandas would parse the name of a partition's column as one of its own, which may be numbers or tuples.
            frame.putArray("column_indexes");
        }
        // Partitions are plain columns now.
        frame.remove("partition_columns");
        if (all(files, "attributes").stream().distinct().count() > 1) {
            frame.remove("attributes");
            leftOut.accept("pandas' attrs");
        }
        return frame.toString();
    }

    private static List<JsonNode> all(List<JsonNode> files, String key) {
        return files.stream().map(file -> file.path(key)).toList();
    }

    /** Gives the names of the columns that it describes. */
    private static Set<String> describeColumns(List<JsonNode> files, Columns columns, ArrayNode out) {
        Set<String> described = new HashSet<>();
        for (JsonNode entries : all(files, "columns")) {
            for (JsonNode entry : entries) {
                String name = entry.path("field_name").asText(entry.path("name").asText());
                if (entry instanceof ObjectNode column && columns.names().contains(name) && described.add(name)) {
                    // For an object column, pandas goes by the stored type.
                    out.add(
                            columns.isAlike(name)
                                    ? column
                                    : column.put("pandas_type", "object")
                                            .put("numpy_type", "object")
                                            .putNull("metadata"));
                }
            }
        }
        return described;
    }

    /** The levels of the index: names of columns, or one range, which exists only in the metadata. */
    private static JsonNode index(List<JsonNode> files, long rows, Consumer<String> leftOut) {
        List<JsonNode> indexes = all(files, "index_columns");
        JsonNode first = indexes.get(0);
        boolean agreed = first.isArray() && indexes.stream().allMatch(first::equals);
        List<JsonNode> ranges = indexes.stream().map(index -> index.path(0)).toList();
        if (agreed && (!first.path(0).isObject() || length(first.path(0)) == rows)) {
            return first;
        }
        ArrayNode joined = ((ObjectNode) files.get(0)).arrayNode();
        if (followOneAnother(ranges)
                && ranges.stream().mapToLong(Pandas::length).sum() == rows) {
            ObjectNode whole = ranges.get(0).deepCopy();
            joined.add(whole.<JsonNode>set("stop", ranges.get(ranges.size() - 1).path("stop")));
        } else if (!ranges.stream().allMatch(Pandas::onlyCountsRows)) {
            leftOut.accept("pandas' index");
        }
        return joined;
    }

    private static boolean followOneAnother(List<JsonNode> ranges) {
        JsonNode first = ranges.get(0);
        long next = first.path("start").asLong();
        for (JsonNode range : ranges) {
            if (!range.isObject()
                    || range.path("start").asLong() != next
                    || !range.path("step").equals(first.path("step"))
                    || !range.path("name").equals(first.path("name"))) {
                return false;
            }
            next += length(range) * range.path("step").asLong();
        }
        return true;
    }

    private static long length(JsonNode range) {
        long step = range.path("step").asLong();
        long span = range.path("stop").asLong() - range.path("start").asLong();
        return step == 0 ? 0 : Math.max(0, -Math.floorDiv(-span, step));
    }

    private static boolean onlyCountsRows(JsonNode level) {
        return level.isMissingNode()
                || (level.path("name").isNull()
                        && level.path("start").asLong() == 0
                        && level.path("step").asLong() == 1);
    }
}
