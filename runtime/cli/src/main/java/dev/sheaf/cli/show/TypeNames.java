package dev.sheaf.cli.show;

import dev.sheaf.type.CategoryType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.util.List;
import java.util.Locale;

/** Short names of types, which leave out what has a place of its own: nulls, shapes, units, labels and members. */
final class TypeNames {
    private static final List<String> TICKS = List.of("s", "ms", "us", "ns");

    private TypeNames() {}

    static String of(Type declared) {
        Type type = declared.nonNull();
        if (type instanceof TensorType tensor) {
            String dtype = tensor.dtype().name().toLowerCase(Locale.ROOT);
            return tensor.rank() == 0 ? dtype : "tensor<" + dtype + ">";
        } else if (type instanceof ListType list) {
            return "list<" + of(list.element()) + ">";
        } else if (type instanceof MapType map) {
            return "map<" + of(map.key()) + ", " + of(map.value()) + ">";
        } else if (type instanceof StructType) {
            return "struct";
        } else if (type instanceof CategoryType category) {
            return category.ordered() ? "ordered category" : "category";
        } else if (type instanceof TimeType time && time.kind() != TimeType.Kind.DATE) {
            return time + "[" + TICKS.get(time.digits() / 3) + (time.zone() == null ? "" : ", " + time.zone()) + "]";
        }
        return type.toString();
    }
}
