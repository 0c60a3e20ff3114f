package dev.sheaf.internal.folder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Walks Hugging Face's features, in their old and new spellings, beside the fields that they describe. A feature that
 * is unknown, or does not suit its field, says nothing. Stateless.
 */
public final class Features {
    /** The key under which a schema has the features. */
    public static final String KEY = "huggingface";

    private static final Set<String> ARRAYS = Set.of("Array2D", "Array3D", "Array4D", "Array5D");
    private static final Set<String> MEDIA = Set.of("Image", "Audio");

    private Features() {}

    /** The features in a schema's metadata, as those of a struct. */
    public static JsonNode of(Schema schema) {
        return of(schema, "a schema's features");
    }

    /** As {@link #of(Schema)}, for a file that an error can name. */
    public static JsonNode of(Schema schema, String file) {
        String text = Objects.requireNonNullElse(schema.getCustomMetadata().get(KEY), "");
        return Json.parseOrRefuse(file, text).path("info").path("features");
    }

    /** The metadata that holds the features of a folder's {@code dataset_info.json}, or none if it has none. */
    static Map<String, String> metadataIn(Path folder) {
        JsonNode features = Json.read(folder.resolve("dataset_info.json")).path("features");
        if (!features.isObject() || features.isEmpty()) {
            return Map.of();
        }
        return Map.of(KEY, holding(features));
    }

    /** The value of {@link #KEY} that holds these features. */
    public static String holding(JsonNode features) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        root.putObject("info").set("features", features);
        return root.toString();
    }

    /** The feature of a struct's field. */
    public static JsonNode member(JsonNode struct, String name) {
        // A Sequence of a dict is stored as a struct of lists.
        return kind(struct).equals("Sequence") ? listOf(struct.path("feature").path(name)) : struct.path(name);
    }

    /** The feature of a list's element. */
    public static JsonNode element(JsonNode list) {
        return list.isArray() ? list.path(0) : list.path("feature");
    }

    public static JsonNode listOf(JsonNode element) {
        return JsonNodeFactory.instance.arrayNode().add(element);
    }

    /** The shape of an Array2D to Array5D. */
    public static JsonNode arrayShape(JsonNode feature) {
        return ARRAYS.contains(kind(feature)) ? feature.path("shape") : Json.NOTHING;
    }

    /** The names of a ClassLabel. */
    public static @Nullable List<String> classLabels(JsonNode feature) {
        if (!kind(feature).equals("ClassLabel") || !feature.path("names").isArray()) {
            return null;
        }
        List<String> names = new ArrayList<>();
        feature.path("names").forEach(name -> names.add(name.asText()));
        return names;
    }

    /** The name of a feature that holds an encoded file, such as {@code Image}. */
    public static @Nullable String mediaKind(JsonNode feature) {
        return MEDIA.contains(kind(feature)) ? kind(feature) : null;
    }

    private static String kind(JsonNode feature) {
        return feature.path("_type").asText();
    }
}
