package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.ListAdapter;
import dev.sheaf.adapter.NullableAdapter;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Cast;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Short text for columns and values, in which data cannot pass for terminal commands. */
final class Printing {
    private static final int ITEMS = 6;
    private static final int ROWS = 10;
    private static final int COLUMNS = 12;
    private static final int CELL = 32;

    private Printing() {}

    static String column(Type type, Data data) {
        Adapter<?> adapter = Untyped.adapter(type);
        return data.rows() + " x " + type + " " + items(data.rows(), row -> row(adapter, data, row));
    }

    private static String row(Adapter<?> adapter, Data data, int row) {
        if (adapter.type().nonNull() instanceof TensorType number && number.rank() == 0) {
            boolean isNull = data instanceof NullableData nullable && !nullable.isPresent(row);
            return isNull
                    ? "null"
                    : Cast.toString(((FlatData) NullableData.unwrap(data)).values(), row, number.dtype());
        } else if (adapter instanceof NullableAdapter<?> && data instanceof NullableData nullable) {
            return nullable.isPresent(row) ? row(adapter.inner(), nullable.values(), row) : "null";
        } else if (adapter instanceof ListAdapter<?> && data instanceof ListData list) {
            return items(list.length(row), i -> row(adapter.inner(), list.child(), list.offset(row) + i));
        } else if (adapter.type() instanceof StructType struct) {
            List<Member> members = struct.members();
            String all = items(
                    members.size(),
                    i -> Text.printable(members.get(i).name()) + ": "
                            + row(Untyped.adapter(members.get(i).type()), ((StructData) data).child(i), row));
            return "{" + all.substring(1, all.length() - 1) + "}";
        }
        return value(adapter.read(data, row));
    }

    static String tensor(TensorColumn<?, ?, ?> tensor) {
        return TensorType.of(tensor.dtype(), tensor.order(), tensor.shape()) + " " + elements(tensor);
    }

    private static String elements(TensorColumn<?, ?, ?> tensor) {
        FlatData elements = tensor.elements();
        return items(elements.rows(), i -> Cast.toString(elements.values(), i, tensor.dtype()));
    }

    static String value(@Nullable Object value) {
        if (value instanceof String text) {
            return Text.quote(text);
        } else if (value instanceof byte[] bytes) {
            String start = "0x" + HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, ITEMS));
            return bytes.length > ITEMS ? start + "... (" + bytes.length + " bytes)" : start;
        } else if (value instanceof TensorColumn<?, ?, ?> tensor) {
            return TensorType.describe(tensor.shape()) + " " + elements(tensor);
        }
        return Text.printable(String.valueOf(value));
    }

    private static String items(int count, IntFunction<String> item) {
        return IntStream.range(0, Math.min(count, ITEMS))
                .mapToObj(item)
                .collect(Collectors.joining(", ", "[", count > ITEMS ? ", ...]" : "]"));
    }

    static String table(StructType type, StructData data) {
        int rows = Math.min(data.rows(), ROWS);
        int columns = Math.min(type.members().size(), COLUMNS);
        List<StringBuilder> lines =
                Stream.generate(StringBuilder::new).limit(rows + 2).toList();
        for (int index = 0; index < columns; index++) {
            Member member = type.members().get(index);
            Adapter<?> adapter = Untyped.adapter(member.type());
            List<String> cells = new ArrayList<>(
                    List.of(Text.printable(member.name()), member.type().toString()));
            for (int row = 0; row < rows; row++) {
                cells.add(row(adapter, data.child(index), row));
            }
            cells.replaceAll(Printing::shortened);
            int width = cells.stream().mapToInt(String::length).max().orElseThrow();
            for (int line = 0; line < cells.size(); line++) {
                lines.get(line)
                        .append(cells.get(line))
                        .append(" ".repeat(width + 2 - cells.get(line).length()));
            }
        }
        return type.name() + ": " + data.rows() + " rows, " + type.members().size() + " columns\n"
                + lines.stream().map(line -> line.toString().stripTrailing()).collect(Collectors.joining("\n"))
                + (rows < data.rows() ? "\n..." : "");
    }

    private static String shortened(String cell) {
        return cell.codePointCount(0, cell.length()) <= CELL
                ? cell
                : cell.substring(0, cell.offsetByCodePoints(0, CELL - 3)) + "...";
    }
}
