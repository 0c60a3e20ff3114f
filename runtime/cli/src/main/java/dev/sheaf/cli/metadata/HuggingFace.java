package dev.sheaf.cli.metadata;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Features;
import dev.sheaf.internal.folder.Json;
import dev.sheaf.internal.output.Manifest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.arrow.vector.types.pojo.Schema;

/** Finds what a Hugging Face dataset says beyond its types: its texts, and features such as {@code Audio}. Stateless. */
final class HuggingFace {
    /** Sheaf's types say all that these do. */
    private static final String PLAIN_FEATURES = "Value|Sequence|List|LargeList|Array\\dD|ClassLabel";

    /** They name columns or resources, and have no place among plain pairs. */
    private static final List<String> STRUCTURED = List.of("supervised_keys", "task_templates", "post_processed");

    private HuggingFace() {}

    /** A folder's info, which is missing if it has none. */
    static JsonNode infoIn(Path folder) throws IOException {
        Path file = folder.resolve(Manifest.INFO);
        return Files.isRegularFile(file)
                ? Json.parseOrNothing(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                : Json.NOTHING;
    }

    /** Puts the texts of a folder's info, or else of the one in a file's pairs, among those pairs. */
    static void addTexts(JsonNode folderInfo, Map<String, String> pairs, Consumer<String> leftOut) {
        JsonNode info = folderInfo.isMissingNode()
                ? Json.parseOrNothing(pairs.getOrDefault(Features.KEY, "")).path("info")
                : folderInfo;
        for (String key : Manifest.INFO_TEXTS) {
            JsonNode value = info.path(key);
            String text = (value.isObject() ? value.path("version_str") : value).asText("");
            if (!text.isEmpty()) {
                pairs.put(key, text);
            }
        }
        STRUCTURED.stream()
                .filter(key -> !info.path(key).isEmpty())
                .forEach(key -> leftOut.accept("Hugging Face's " + key));
    }

    /** The features that say more than a type does, of the columns that keep their stored form. */
    static ObjectNode features(List<Schema> inputs, Schema output, Columns columns, Consumer<String> leftOut) {
        List<JsonNode> files = inputs.stream().map(Features::of).distinct().toList();
        JsonNode written = Features.of(output);
        ObjectNode kept = JsonNodeFactory.instance.objectNode();
        for (String name : columns.names()) {
            List<JsonNode> features = files.stream()
                    .filter(file -> file.has(name))
                    .map(file -> file.get(name))
                    .distinct()
                    .toList();
            if (features.stream().allMatch(feature -> special(feature).equals(special(written.path(name))))) {
                continue;
            }
            // A ClassLabel's names may have been joined with those of other splits.
            if (features.size() == 1
                    && columns.isAlike(name)
                    && !features.get(0).findValuesAsText("_type").contains("ClassLabel")) {
                kept.set(name, features.get(0));
            } else {
                leftOut.accept("Hugging Face's feature of " + Text.quote(name));
            }
        }
        return kept;
    }

    private static List<JsonNode> special(JsonNode feature) {
        return feature.findParents("_type").stream()
                .filter(node -> !node.path("_type").asText().matches(PLAIN_FEATURES))
                .toList();
    }
}
