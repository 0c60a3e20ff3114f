package dev.sheaf.tests.ipc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sheaf.column.IntTensor;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** The rows in one of Arrow's integration JSON files, and Sheaf's rows in the same form: nested lists of text. */
final class GoldJson {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final Map<String, Long> NANOS = Map.of(
            "DAY",
            86_400_000_000_000L,
            "SECOND",
            1_000_000_000L,
            "MILLISECOND",
            1_000_000L,
            "MICROSECOND",
            1000L,
            "NANOSECOND",
            1L);

    private final JsonNode root;

    GoldJson(Path path) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(path))) {
            root = new ObjectMapper().readTree(in);
        }
    }

    /** The columns of a type that Sheaf does not have, each with that type's name in the JSON. */
    Map<Integer, String> unsupported() {
        Map<Integer, String> found = new LinkedHashMap<>();
        JsonNode fields = root.at("/schema/fields");
        for (int i = 0; i < fields.size(); i++) {
            if (Set.of("union", "runendencoded", "interval").contains(kind(fields.get(i)))) {
                found.put(i, kind(fields.get(i)));
            }
        }
        return found;
    }

    /** The rows, without the unsupported columns. */
    List<Object> expected() {
        List<Object> rows = new ArrayList<>();
        for (JsonNode batch : root.get("batches")) {
            for (int row = 0; row < batch.get("count").asInt(); row++) {
                List<Object> values = new ArrayList<>();
                for (int column : supported()) {
                    values.add(cell(
                            root.at("/schema/fields").get(column),
                            batch.get("columns").get(column),
                            row));
                }
                rows.add(values);
            }
        }
        return rows;
    }

    List<Object> actual(Iterable<Map<String, Object>> rows) {
        List<JsonNode> fields =
                supported().stream().map(root.at("/schema/fields")::get).toList();
        List<Object> plain = new ArrayList<>();
        rows.forEach(row -> plain.add(members(fields, row.values())));
        return plain;
    }

    private List<Integer> supported() {
        Set<Integer> unsupported = unsupported().keySet();
        return IntStream.range(0, root.at("/schema/fields").size())
                .boxed()
                .filter(column -> !unsupported.contains(column))
                .toList();
    }

    private Object cell(JsonNode field, JsonNode column, int row) {
        if (!field.has("dictionary") || isNull(field, column, row)) {
            return value(field, column, row);
        }
        for (JsonNode dictionary : root.get("dictionaries")) {
            if (dictionary.get("id").equals(field.at("/dictionary/id"))) {
                return value(
                        field,
                        dictionary.at("/data/columns/0"),
                        column.get("DATA").get(row).asInt());
            }
        }
        throw new AssertionError("no dictionary for " + field);
    }

    private static boolean isNull(JsonNode field, JsonNode column, int row) {
        return kind(field).equals("null") || column.get("VALIDITY").get(row).asInt() == 0;
    }

    private Object value(JsonNode field, JsonNode column, int row) {
        if (isNull(field, column, row)) {
            return null;
        }
        JsonNode type = field.get("type");
        JsonNode data = column.path("DATA").path(row);
        int start = column.path("OFFSET").path(row).asInt();
        return switch (kind(field)) {
            case "bool" -> String.valueOf(data.asBoolean());
            case "floatingpoint" ->
                type.get("precision").asText().equals("DOUBLE")
                        ? String.valueOf(data.asDouble())
                        : String.valueOf((float) data.asDouble());
            case "decimal" ->
                new BigDecimal(new BigInteger(data.asText()), type.get("scale").asInt()).toString();
            case "date", "time", "timestamp", "duration" ->
                new BigInteger(data.asText())
                        .multiply(BigInteger.valueOf(NANOS.get(type.get("unit").asText())))
                        .toString();
            case "binaryview", "utf8view" ->
                view(column, column.get("VIEWS").get(row), kind(field).equals("utf8view"));
            case "list", "largelist", "map" ->
                elements(field, column, start, column.get("OFFSET").get(row + 1).asInt());
            case "listview", "largelistview" ->
                elements(
                        field,
                        column,
                        start,
                        start + column.get("SIZE").get(row).asInt());
            case "fixedsizelist" ->
                elements(
                        field,
                        column,
                        row * type.get("listSize").asInt(),
                        (row + 1) * type.get("listSize").asInt());
            case "struct" ->
                IntStream.range(0, field.get("children").size())
                        .mapToObj(i -> cell(
                                field.get("children").get(i),
                                column.get("children").get(i),
                                row))
                        .toList();
            default -> data.asText();
        };
    }

    private static String view(JsonNode column, JsonNode view, boolean text) {
        if (view.has("INLINED")) {
            return view.get("INLINED").asText();
        }
        int start = 2 * view.get("OFFSET").asInt();
        String hex = column.get("VARIADIC_DATA_BUFFERS")
                .get(view.get("BUFFER_INDEX").asInt())
                .asText()
                .substring(start, start + 2 * view.get("SIZE").asInt());
        return text ? new String(HEX.parseHex(hex), StandardCharsets.UTF_8) : hex;
    }

    private List<Object> elements(JsonNode field, JsonNode column, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> cell(field.at("/children/0"), column.at("/children/0"), i))
                .toList();
    }

    private static List<Object> members(Iterable<JsonNode> fields, Collection<?> values) {
        Iterator<JsonNode> field = fields.iterator();
        return values.stream().map(value -> plain(field.next(), value)).toList();
    }

    private static Object plain(JsonNode field, Object value) {
        if (value instanceof Map<?, ?> map) {
            return kind(field).equals("map")
                    ? plain(field, List.copyOf(map.entrySet()))
                    : members(field.get("children"), map.values());
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return members(field.get("children"), Arrays.asList(entry.getKey(), entry.getValue()));
        } else if (value instanceof List<?> list) {
            return list.stream()
                    .map(element -> plain(field.at("/children/0"), element))
                    .toList();
        } else if (value instanceof IntTensor tensor) {
            return plain(field, Arrays.stream(tensor.toArray()).boxed().toList());
        } else if (value instanceof Number number
                && kind(field).equals("int")
                && !field.at("/type/isSigned").asBoolean()) {
            // Unsigned numbers come as their bits.
            return Long.toUnsignedString(number.longValue()
                    & (-1L >>> (64 - field.at("/type/bitWidth").asInt())));
        }
        return value == null ? null : scalar(value);
    }

    private static String scalar(Object value) {
        if (value instanceof byte[] bytes) {
            return HEX.formatHex(bytes);
        } else if (value instanceof UUID id) {
            return HEX.toHexDigits(id.getMostSignificantBits()) + HEX.toHexDigits(id.getLeastSignificantBits());
        } else if (value instanceof LocalDate date) {
            return scalar(date.atStartOfDay());
        } else if (value instanceof LocalDateTime time) {
            return scalar(time.toInstant(ZoneOffset.UTC));
        } else if (value instanceof Instant instant) {
            return scalar(Duration.ofSeconds(instant.getEpochSecond(), instant.getNano()));
        } else if (value instanceof LocalTime time) {
            return scalar(time.toNanoOfDay());
        } else if (value instanceof Duration span) {
            return BigDecimal.valueOf(span.toSeconds(), -9)
                    .add(BigDecimal.valueOf(span.toNanosPart()))
                    .toPlainString();
        }
        return value.toString();
    }

    private static String kind(JsonNode field) {
        return field.at("/type/name").asText();
    }
}
