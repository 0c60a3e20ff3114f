package dev.sheaf.internal.folder;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Source;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;

/** Gives back the columns that Hive, Spark and pyarrow move into folder names such as {@code year=2024}. */
final class Partitions {
    private static final String NULL = "__HIVE_DEFAULT_PARTITION__";
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9]\\d{0,17}");

    private final Path folder;
    /** Each key, and whether all its values are integers. */
    private final Map<String, Boolean> integral = new LinkedHashMap<>();

    Partitions(Path folder, List<Path> files) {
        this.folder = folder;
        for (Path file : files) {
            valuesOf(file)
                    .forEach((key, value) -> integral.merge(
                            key, value.equals(NULL) || INTEGER.matcher(value).matches(), Boolean::logicalAnd));
        }
    }

    static boolean isPartition(String name) {
        return name.indexOf('=') > 0;
    }

    private Map<String, String> valuesOf(Path file) {
        Map<String, String> values = new LinkedHashMap<>();
        Path relative = folder.relativize(file);
        for (int i = 0; i < relative.getNameCount() - 1; i++) {
            String name = relative.getName(i).toString();
            if (isPartition(name)) {
                int mark = name.indexOf('=');
                values.put(unescape(name.substring(0, mark)), unescape(name.substring(mark + 1)));
            }
        }
        return values;
    }

    /** Only {@code %} and two hex digits is an escape; a plus sign is itself. */
    private static String unescape(String text) {
        return URLDecoder.decode(
                text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    List<Additions.Key> keysOf(Path file) {
        List<Additions.Key> keys = new ArrayList<>();
        valuesOf(file)
                .forEach((key, value) -> keys.add(new Additions.Key(key, value, integral.getOrDefault(key, false))));
        return keys;
    }

    /** The file with a column for each key in its path that it does not hold itself. */
    static Source addTo(Source source, List<Additions.Key> keys) {
        Map<String, Additions.Key> values = new LinkedHashMap<>();
        keys.forEach(key -> values.put(key.name(), key));
        List<Field> fields = new ArrayList<>(source.schema().getFields());
        fields.forEach(field -> values.remove(field.getName()));
        if (values.isEmpty()) {
            return source;
        }
        int own = fields.size();
        List<Data> constants = new ArrayList<>();
        values.forEach((key, constant) -> {
            String value = constant.value();
            if (value.equals(NULL)) {
                fields.add(Field.nullable(key, ArrowType.Null.INSTANCE));
                constants.add(new NullableData(Bytes.allocate(1), FlatData.allocate(1, 0)));
            } else if (constant.integer()) {
                fields.add(Field.nullable(key, new ArrowType.Int(64, true)));
                constants.add(new FlatData(1, 8, Bytes.allocate(8).putLong(0, Long.parseLong(value))));
            } else {
                fields.add(Field.nullable(key, ArrowType.Utf8.INSTANCE));
                constants.add(Utf8.of(List.of(value)));
            }
        });
        return new PlainSource(
                new Schema(fields, source.schema().getCustomMetadata()),
                source.parts().stream()
                        .<Part>map(part -> new Widened(part, own, constants))
                        .toList());
    }

    /** A part of {@code own} fields, followed by one for each constant. */
    private record Widened(Part part, int own, List<Data> constants) implements Part {
        @Override
        public int[] chunkRows() {
            return part.chunkRows();
        }

        @Override
        public Iterator<StructData> read(Selection selection) {
            Map<Integer, Selection> chosen = selection.children();
            Iterator<StructData> chunks = part.read(
                    chosen == null
                            ? selection
                            : new Selection(chosen.entrySet().stream()
                                    .filter(child -> child.getKey() < own)
                                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
            return new Iterator<>() {
                @Override
                public boolean hasNext() {
                    return chunks.hasNext();
                }

                @Override
                public StructData next() {
                    StructData chunk = chunks.next();
                    List<Data> children = new ArrayList<>(chunk.children());
                    for (Data constant : constants) {
                        children.add(
                                selection.child(children.size()) == null
                                        ? Selection.skipped(chunk.rows())
                                        : new DictionaryData(FlatData.allocate(chunk.rows(), 4), constant));
                    }
                    return new StructData(chunk.rows(), children);
                }
            };
        }
    }
}
