package dev.sheaf.cli.show;

import dev.sheaf.annotations.DType;
import dev.sheaf.cli.profile.Elements;
import dev.sheaf.cli.terminal.Amounts;
import dev.sheaf.cli.terminal.Glyphs;
import dev.sheaf.column.ObjectColumn;
import dev.sheaf.column.Storage;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.StringJoiner;

/** One value as printable text of a bounded width. It reads no more of the value than it shows. Stateless. */
public final class Cells {
    /** The least room in which a nested value says something. */
    private static final int LEAST_ROOM = 8;

    private interface Item {
        String text(int index, int room);
    }

    private Cells() {}

    /** A row in at most {@code room} cells. A single number, time or decimal is never cut. */
    public static String of(Type type, Data data, int row, int room) {
        if (data instanceof NullableData nullable) {
            return nullable.isPresent(row) ? of(type.nonNull(), nullable.values(), row, room) : "null";
        } else if (type instanceof TensorType number && number.rank() == 0) {
            return exactly(((FlatData) data).values(), row, number.dtype());
        } else if (type instanceof TimeType
                || type instanceof DecimalType
                || type == PlainType.UUID
                || type == PlainType.ZONED) {
            Object value = ((ObjectColumn<?>) Storage.wrap(type, data)).get(row);
            return Text.printable(String.valueOf(value));
        }
        return Glyphs.shown(shortened(type, data, row, Math.max(LEAST_ROOM, room)), Math.max(LEAST_ROOM, room));
    }

    private static String shortened(Type type, Data data, int row, int room) {
        if (type instanceof TensorType tensor) {
            String shape = TensorType.describe(Elements.shape(tensor, data, row)) + " ";
            ByteBuffer elements = Elements.of(tensor, data.slice(row, row + 1));
            int count = elements.limit() / tensor.dtype().bytes();
            return shape + "[" + items(count, room - shape.length(), (i, left) -> rounded(elements, i, tensor.dtype()))
                    + "]";
        } else if (type instanceof ListType list) {
            ListData lists = (ListData) data;
            Item element = (i, left) -> element(list.element(), lists.child(), lists.offset(row) + i, left);
            return "[" + items(lists.length(row), room, element) + "]";
        } else if (type instanceof MapType map) {
            StructData entries = (StructData) ((ListData) data.slice(row, row + 1)).values();
            Item entry = (i, left) ->
                    named(of(map.key(), entries.child(0), i, left), map.value(), entries.child(1), i, left);
            return "{" + items(entries.rows(), room, entry) + "}";
        } else if (type instanceof StructType struct) {
            Item member = (i, left) -> {
                Member shown = struct.members().get(i);
                return named(Glyphs.shown(shown.column(), left), shown.type(), ((StructData) data).child(i), row, left);
            };
            return "{" + items(struct.members().size(), room, member) + "}";
        } else if (type instanceof CategoryType category && !category.isOpen()) {
            return category.labels().get(Bytes.getInt(((FlatData) data).values(), 4 * row));
        }
        return bytes(type, (ListData) data, row, room);
    }

    private static String named(String name, Type type, Data data, int row, int room) {
        return name + ": " + element(type, data, row, room - Glyphs.width(name) - 2);
    }

    private static String element(Type type, Data data, int row, int room) {
        boolean present = !(data instanceof NullableData nullable) || nullable.isPresent(row);
        return present && type.nonNull() instanceof TensorType number && number.rank() == 0
                ? rounded(((FlatData) NullableData.unwrap(data)).values(), row, number.dtype())
                : of(type, data, row, room);
    }

    /** As many items as fit between two brackets, and at least one. */
    private static String items(int count, int room, Item item) {
        StringJoiner text = new StringJoiner(", ");
        int used = 2;
        for (int i = 0; i < count; i++) {
            int left = room - used - (i + 1 < count ? ", …".length() : 0);
            String next = item.text(i, Math.max(LEAST_ROOM, left));
            if (i > 0 && Glyphs.width(next) > left) {
                return text.add("…").toString();
            }
            text.add(next);
            used += Glyphs.width(next) + 2;
        }
        return text.toString();
    }

    private static String bytes(Type type, ListData values, int row, int room) {
        int length = values.length(row);
        // A cell takes at most four bytes, combining marks apart.
        byte[] start = new byte[Math.min(length, 4 * room + 4)];
        ((FlatData) values.child()).values().get(values.offset(row), start);
        if (type != PlainType.BINARY) {
            String text = new String(start, StandardCharsets.UTF_8) + (start.length < length ? "…" : "");
            return type == PlainType.TEXT ? '"' + Glyphs.shown(text, room - 2) + '"' : text;
        }
        return 2 + 2L * length <= room
                ? "0x" + HexFormat.of().formatHex(start)
                : "0x" + HexFormat.of().formatHex(start, 0, 4) + "… " + Amounts.size(length);
    }

    private static String rounded(ByteBuffer values, int index, DType dtype) {
        return dtype.isFloating()
                ? Amounts.rounded(Elements.real(values, index, dtype))
                : exactly(values, index, dtype);
    }

    private static String exactly(ByteBuffer values, int index, DType dtype) {
        return switch (dtype) {
            case BOOL -> Boolean.toString(values.get(index) != 0);
            case FLOAT16, FLOAT32 -> Float.toString((float) Elements.real(values, index, dtype));
            case FLOAT64 -> Double.toString(Elements.real(values, index, dtype));
            case UINT64 -> Long.toUnsignedString(Elements.integer(values, index, dtype));
            default -> Long.toString(Elements.integer(values, index, dtype));
        };
    }
}
