package dev.sheaf.cli.metadata;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sheaf.WriteOptions;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Features;
import dev.sheaf.internal.folder.Json;
import dev.sheaf.internal.folder.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.arrow.vector.types.pojo.ArrowType.ExtensionType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;

/** The metadata that goes from the files of one split to their output, and the names of what cannot. For one thread. */
public final class Carried {
    private static final String EXTENSION = ExtensionType.EXTENSION_METADATA_KEY_NAME;
    private static final String EXTENSION_PARAMETERS = ExtensionType.EXTENSION_METADATA_KEY_METADATA;

    /** Keys that speak of how the old file was stored, or whose meaning the new one has in its types. */
    private static final Pattern OF_THE_FILE = Pattern.compile(
            "(?s)(sheaf:|ARROW:|PARQUET:|_PL_).*|huggingface|content_defined_chunking|writer\\.model\\.name");

    /** Keys under which other tools keep a schema of their own, which they trust more than the file's. */
    private static final Pattern OF_ALL_COLUMNS = Pattern.compile(
            "(?s)geo|r|(avro|iceberg)\\.schema|(parquet\\.(avro|proto)|thrift)\\..*|org\\.apache\\.spark\\.sql\\..*");

    /** The extension types that are read as Sheaf's own. */
    private static final Pattern KNOWN_TYPES = Pattern.compile(
            "arrow\\.(uuid|(fixed|variable)_shape_tensor)|ray\\.data\\.arrow_\\w*tensor\\w*|datasets\\.features\\..*");

    private final Columns columns;
    private final Map<String, String> ofSchema;
    private final Map<String, Map<String, String>> ofColumns = new HashMap<>();
    private final Set<String> leftOut = new LinkedHashSet<>();

    /**
     * Compares the files with the output.
     *
     * @param input the file or folder in which the shards were found
     * @param output the schema as it will be stored
     */
    public Carried(Path input, List<Shard> shards, long rows, Schema output) throws IOException {
        List<Schema> schemas =
                shards.stream().map(shard -> shard.source().schema()).toList();
        columns = new Columns(schemas, output);
        ofSchema = ofSchema(pairsOf(input, shards), rows);
        JsonNode features = HuggingFace.features(schemas, output, columns, leftOut::add);
        if (!features.isEmpty()) {
            ofSchema.put(Features.KEY, Features.holding(features));
        }
        // datasets refuses a file with an extension type that it does not know.
        boolean takesExtensions = Features.of(output).isMissingNode();
        columns.names().forEach(name -> ofColumns.put(name, ofColumn(name, takesExtensions)));
    }

    /** The options that write it. */
    public WriteOptions addTo(WriteOptions options) {
        return options.metadata(ofSchema).columnMetadata(ofColumns);
    }

    /** What the input has and the output will lack, in printable words. */
    public Set<String> leftOut() {
        return leftOut;
    }

    /** The pairs of each file, with the texts that its folder has for it. */
    private List<Map<String, String>> pairsOf(Path input, List<Shard> shards) throws IOException {
        boolean folder = Files.isDirectory(input);
        JsonNode shared = folder ? HuggingFace.infoIn(input) : Json.NOTHING;
        Map<Path, JsonNode> infos = new HashMap<>();
        List<Map<String, String>> files = new ArrayList<>();
        for (Shard shard : shards) {
            Path parent = Path.of(shard.name()).resolveSibling("");
            if (folder && !infos.containsKey(parent)) {
                infos.put(parent, HuggingFace.infoIn(parent));
            }
            JsonNode own = infos.getOrDefault(parent, Json.NOTHING);
            Map<String, String> pairs = new HashMap<>(shard.source().schema().getCustomMetadata());
            HuggingFace.addTexts(own.isMissingNode() ? shared : own, pairs, leftOut::add);
            files.add(pairs);
        }
        return files;
    }

    private Map<String, String> ofSchema(List<Map<String, String>> files, long rows) {
        List<String> frames =
                files.stream().map(pairs -> pairs.getOrDefault(Pandas.KEY, "")).toList();
        String frame = files.isEmpty() ? null : Pandas.describe(frames, columns, rows, leftOut::add);
        if (frame != null) {
            files.forEach(pairs -> pairs.put(Pandas.KEY, frame));
        }
        Map<String, String> pairs = agreed(files, key -> leftOut.add(Text.quote(key)));
        if (!columns.areAllAlike()) {
            pairs.keySet().removeIf(key -> {
                boolean stale = OF_ALL_COLUMNS.matcher(key).matches();
                if (stale) {
                    leftOut.add(Text.quote(key));
                }
                return stale;
            });
        }
        return pairs;
    }

    private Map<String, String> ofColumn(String name, boolean takesExtensions) {
        List<Field> fields = columns.inputs(name);
        String place = " of " + Text.quote(name);
        Map<String, String> pairs =
                agreed(fields.stream().map(Field::getMetadata).toList(), key -> leftOut.add(Text.quote(key) + place));
        Set<Map<String, String>> types =
                fields.stream().map(Carried::foreignType).collect(Collectors.toSet());
        boolean text = types.stream().allMatch(type -> isText(String.join("", type.values())));
        if (types.size() == 1 && text && takesExtensions && columns.isSame(name)) {
            types.forEach(pairs::putAll);
        } else {
            types.forEach(type -> leaveOutType(type, place));
        }
        fields.forEach(field -> leaveOutBelow(field, " inside " + Text.quote(name)));
        return pairs;
    }

    private void leaveOutBelow(Field field, String place) {
        for (Field child : field.getChildren()) {
            keysOf(List.of(child.getMetadata())).forEach(key -> leftOut.add(Text.quote(key) + place));
            leaveOutType(foreignType(child), place);
            leaveOutBelow(child, place);
        }
    }

    private void leaveOutType(Map<String, String> type, String place) {
        if (!type.isEmpty()) {
            leftOut.add("the extension type " + Text.quote(type.getOrDefault(EXTENSION, "")) + place);
        }
    }

    /** The two pairs of an extension type that Sheaf reads as its storage, or none. */
    private static Map<String, String> foreignType(Field field) {
        String name = field.getMetadata().get(EXTENSION);
        return name == null || KNOWN_TYPES.matcher(name).matches()
                ? Map.of()
                : Map.of(
                        EXTENSION,
                        name,
                        EXTENSION_PARAMETERS,
                        field.getMetadata().getOrDefault(EXTENSION_PARAMETERS, ""));
    }

    /** The pairs of text that all files have. */
    private static Map<String, String> agreed(List<Map<String, String>> files, Consumer<String> other) {
        Map<String, String> pairs = new TreeMap<>();
        for (String key : keysOf(files)) {
            String value = files.get(0).get(key);
            if (value != null && isText(key + value) && files.stream().allMatch(file -> value.equals(file.get(key)))) {
                pairs.put(key, value);
            } else {
                other.accept(key);
            }
        }
        return pairs;
    }

    private static Set<String> keysOf(List<Map<String, String>> files) {
        return files.stream()
                .flatMap(file -> file.keySet().stream())
                .filter(key -> !OF_THE_FILE.matcher(key).matches())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * Bytes that are no UTF-8, such as a pickle, come as a char each from Arrow, and as U+FFFD from Parquet. Written as
     * text, they would be other bytes.
     */
    private static boolean isText(String value) {
        boolean mayBeBytes =
                value.chars().allMatch(c -> c <= 0xFF) && value.chars().anyMatch(c -> c >= 0x80);
        return value.indexOf('\ufffd') < 0
                && !(mayBeBytes
                        && value.chars().anyMatch(c -> Character.isISOControl(c) && !Character.isWhitespace(c)));
    }
}
