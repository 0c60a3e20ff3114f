package dev.sheaf.cli.metadata;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;

/** What a conversion makes of each column's stored type. Immutable. */
final class Columns {
    private final Map<String, List<Field>> before = new HashMap<>();
    private final Map<String, Field> after = new LinkedHashMap<>();

    Columns(List<Schema> inputs, Schema output) {
        inputs.forEach(schema -> schema.getFields()
                .forEach(field -> before.computeIfAbsent(field.getName(), name -> new ArrayList<>())
                        .add(field)));
        output.getFields().forEach(field -> after.put(field.getName(), field));
    }

    /** The columns of the output. */
    Set<String> names() {
        return after.keySet();
    }

    /** A column's field in each input file that has it. */
    List<Field> inputs(String name) {
        return before.getOrDefault(name, List.of());
    }

    /** Whether the output has the column with the same type, apart from how it stores offsets and codes. */
    boolean isAlike(String name) {
        return matches(name, field -> List.of(plain(field.getType()), field.getDictionary() != null));
    }

    /** Whether the output has the column with the very same type. */
    boolean isSame(String name) {
        return matches(
                name,
                field -> List.of(
                        field.getType(),
                        Optional.ofNullable(field.getDictionary()).map(DictionaryEncoding::getIndexType)));
    }

    boolean areAllAlike() {
        return before.keySet().stream().allMatch(this::isAlike);
    }

    private boolean matches(String name, Function<Field, List<?>> view) {
        Field output = after.get(name);
        return output != null && inputs(name).stream().allMatch(input -> matches(input, output, view));
    }

    private static boolean matches(Field input, Field output, Function<Field, List<?>> view) {
        List<Field> old = input.getChildren();
        List<Field> fresh = output.getChildren();
        return view.apply(input).equals(view.apply(output))
                && old.size() == fresh.size()
                && IntStream.range(0, old.size()).allMatch(i -> matches(old.get(i), fresh.get(i), view));
    }

    private static ArrowType plain(ArrowType type) {
        return switch (type.getTypeID()) {
            case LargeUtf8, Utf8View -> ArrowType.Utf8.INSTANCE;
            case LargeBinary, BinaryView -> ArrowType.Binary.INSTANCE;
            case LargeList, ListView, LargeListView -> ArrowType.List.INSTANCE;
            default -> type;
        };
    }
}
