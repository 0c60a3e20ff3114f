package dev.sheaf.internal.ipc;

import dev.sheaf.annotations.Decimal;
import dev.sheaf.memory.Utf8;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.UnionMode;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;

/**
 * How a field lies in a batch.
 *
 * @param width the bytes of a value, an offset or a code; for a fixed-size list, its length
 * @param children for a dictionary-encoded field, the one layout of its values
 * @param takesRoom whether every row takes room in the body, so that the file's size bounds their number
 */
record Layout(Kind kind, int width, List<Layout> children, Field field, Place place, boolean takesRoom) {
    Layout(Kind kind, int width, List<Layout> children, Field field, Place place) {
        this(kind, width, children, field, place, takesRoom(kind, width, children));
    }

    /** Each kind with its number of buffers, the validity bitmap included. */
    enum Kind {
        NULL(0),
        BOOL(2),
        FLAT(2),
        BINARY(3),
        VIEW(2),
        LIST(2),
        LIST_VIEW(3),
        FIXED_LIST(1),
        STRUCT(1),
        DICTIONARY(2),
        SPARSE_UNION(1),
        DENSE_UNION(2),
        RUN_END(0);

        final int buffers;

        Kind(int buffers) {
            this.buffers = buffers;
        }
    }

    /** The layout of a whole batch: a struct of the columns. It refuses types that Arrow does not allow. */
    static Layout of(String file, Schema schema) {
        Place root = new Place(file, null, "");
        Field all = Field.notNullable("", ArrowType.Struct.INSTANCE);
        return new Layout(Kind.STRUCT, 0, of(schema.getFields(), root), all, root);
    }

    private static List<Layout> of(List<Field> fields, Place parent) {
        List<Layout> layouts = new ArrayList<>(fields.size());
        for (Field field : fields) {
            Place place = new Place(parent.file(), parent, field.getName());
            Layout values = ofValues(field, place);
            DictionaryEncoding encoding = field.getDictionary();
            layouts.add(
                    encoding == null
                            ? values
                            : new Layout(
                                    Kind.DICTIONARY,
                                    bytes(encoding.getIndexType().getBitWidth(), 8, 64, place),
                                    List.of(values),
                                    field,
                                    place));
        }
        return List.copyOf(layouts);
    }

    private static Layout ofValues(Field field, Place place) {
        ArrowType type = field.getType();
        Kind kind = switch (type.getTypeID()) {
            case Null -> Kind.NULL;
            case Bool -> Kind.BOOL;
            case Utf8, Binary, LargeUtf8, LargeBinary -> Kind.BINARY;
            case Utf8View, BinaryView -> Kind.VIEW;
            case List, LargeList, Map -> Kind.LIST;
            case ListView, LargeListView -> Kind.LIST_VIEW;
            case FixedSizeList -> Kind.FIXED_LIST;
            case Struct -> Kind.STRUCT;
            case Union -> ((ArrowType.Union) type).getMode() == UnionMode.Dense ? Kind.DENSE_UNION : Kind.SPARSE_UNION;
            case RunEndEncoded -> Kind.RUN_END;
            default -> Kind.FLAT;
        };
        List<Layout> children = of(field.getChildren(), place);
        int expected = switch (kind) {
            case LIST, LIST_VIEW, FIXED_LIST -> 1;
            case RUN_END -> 2;
            case STRUCT, SPARSE_UNION, DENSE_UNION -> children.size();
            default -> 0;
        };
        if (children.size() != expected) {
            throw place.damaged("its type takes " + expected + " child fields, found " + children.size());
        }
        if (type instanceof ArrowType.Map
                && (children.get(0).kind != Kind.STRUCT
                        || children.get(0).children.size() != 2)) {
            throw place.damaged("a map's entries are not pairs");
        }
        int width = widthOf(type, place);
        if (width < 0) {
            throw place.damaged("its type has the size " + width);
        }
        return new Layout(kind, width, children, field, place);
    }

    private static int widthOf(ArrowType type, Place place) {
        return switch (type.getTypeID()) {
            case Int -> bytes(((ArrowType.Int) type).getBitWidth(), 8, 64, place);
            case Decimal -> bytes(((ArrowType.Decimal) type).getBitWidth(), 32, 256, place);
            case FloatingPoint ->
                2 << ((ArrowType.FloatingPoint) type).getPrecision().getFlatbufID();
            case Date -> 4 << ((ArrowType.Date) type).getUnit().getFlatbufID();
            case Interval -> 4 << ((ArrowType.Interval) type).getUnit().getFlatbufID();
            case Time -> {
                ArrowType.Time time = (ArrowType.Time) type;
                int bits = time.getUnit() == TimeUnit.SECOND || time.getUnit() == TimeUnit.MILLISECOND ? 32 : 64;
                yield bytes(time.getBitWidth(), bits, bits, place);
            }
            case FixedSizeBinary -> ((ArrowType.FixedSizeBinary) type).getByteWidth();
            case FixedSizeList -> ((ArrowType.FixedSizeList) type).getListSize();
            case Utf8, Binary, List, Map, ListView -> 4;
            case Timestamp, Duration, LargeUtf8, LargeBinary, LargeList, LargeListView -> 8;
            case Utf8View, BinaryView -> 16;
            default -> 0;
        };
    }

    private static int bytes(int bits, int fewest, int most, Place place) {
        if (bits < fewest || bits > most || Integer.bitCount(bits) != 1) {
            throw place.damaged("its type cannot be " + bits + " bits wide");
        }
        return bits / 8;
    }

    long dictionaryId() {
        return field.getDictionary().getId();
    }

    private static boolean takesRoom(Kind kind, int width, List<Layout> children) {
        return switch (kind) {
            case NULL, RUN_END -> false;
            case FLAT -> width > 0;
            case FIXED_LIST -> width > 0 && children.get(0).takesRoom();
            case STRUCT -> children.stream().anyMatch(Layout::takesRoom);
            default -> true;
        };
    }

    /** Whether the same buffers decode alike for both, whatever their names. */
    boolean matches(Layout other) {
        return kind == other.kind
                && width == other.width
                && (kind != Kind.DICTIONARY || dictionaryId() == other.dictionaryId())
                && children.size() == other.children.size()
                && IntStream.range(0, children.size())
                        .allMatch(i -> children.get(i).matches(other.children.get(i)));
    }
}
