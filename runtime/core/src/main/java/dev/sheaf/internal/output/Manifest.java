package dev.sheaf.internal.output;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The JSON files of a dataset's folder, as Hugging Face's {@code save_to_disk} has them. */
public final class Manifest {
    public static final String STATE = "state.json";
    public static final String INFO = "dataset_info.json";
    public static final String SPLITS = "dataset_dict.json";
    /** The key of the shards in the state. */
    public static final String FILES = "_data_files";
    /** The keys of the info that hold text, and stay true whatever form the rows take. */
    public static final List<String> INFO_TEXTS = List.of(
            "description", "citation", "homepage", "license", "version", "builder_name", "dataset_name", "config_name");

    private Manifest() {}

    /** datasets needs all seven keys, and finds its cached results by the fingerprint, so that is new each time. */
    public static String state(List<String> shards) {
        ObjectNode state = JsonNodeFactory.instance.objectNode();
        ArrayNode files = state.putArray(FILES);
        shards.forEach(shard -> files.addObject().put("filename", shard));
        state.put("_fingerprint", Disk.token()).putNull("_format_columns").putObject("_format_kwargs");
        state.putNull("_format_type").put("_output_all_columns", false).putNull("_split");
        return state.toPrettyString();
    }

    static String info(String features, Metadata metadata) {
        ObjectNode info =
                JsonNodeFactory.instance.objectNode().put("citation", "").put("description", "");
        info.set("features", metadata.features(Json.parseOrNothing(features)));
        info.put("homepage", "").put("license", "");
        metadata.schema().forEach((key, value) -> {
            // datasets would not load a folder whose version has another form.
            if (INFO_TEXTS.contains(key) && (!key.equals("version") || value.matches("\\d+\\.\\d+\\.\\d+"))) {
                info.put(key, value);
            }
        });
        return info.toString();
    }

    /** Whether readers of a folder skip this name. */
    public static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("_");
    }

    /** The names in a folder that a reader would not skip. */
    static List<String> visibleNames(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name -> !isHidden(name))
                    .sorted()
                    .toList();
        }
    }

    /**
     * The shards that a folder's state lists, as far as they lie directly in it. A folder that holds data of which
     * nothing says that it is one dataset is refused.
     */
    public static List<String> ownFiles(Path folder, String name) throws IOException {
        List<String> visible = visibleNames(folder);
        if (!visible.contains(STATE) || visible.contains(SPLITS)) {
            List<String> foreign = visible.stream()
                    .filter(file -> file.equals(INFO) || file.equals(SPLITS) || isData(folder.resolve(file)))
                    .toList();
            if (!foreign.isEmpty()) {
                throw notOurs(name, "holds " + Text.list(foreign) + ", which no " + STATE + " lists");
            }
            return List.of();
        }
        JsonNode files;
        try {
            files = new ObjectMapper()
                    .readTree(Files.readAllBytes(folder.resolve(STATE)))
                    .path(FILES);
        } catch (JacksonException e) {
            throw notOurs(name, "has a " + STATE + " that is not JSON");
        }
        if (!files.isArray()) {
            throw notOurs(name, "has a " + STATE + " that lists no " + FILES);
        }
        Set<String> listed = new HashSet<>();
        files.forEach(file -> listed.add(file.path("filename").asText()));
        return visible.stream()
                .filter(file -> listed.contains(file) && isData(folder.resolve(file)))
                .toList();
    }

    private static boolean isData(Path file) {
        return Targets.namesFormat(Targets.extensionOf(file)) && !Files.isDirectory(file);
    }

    private static StorageException notOurs(String name, String why) {
        return new StorageException(
                name,
                why + ", so it is not a dataset to overwrite; remove it yourself, or choose another folder",
                null);
    }
}
