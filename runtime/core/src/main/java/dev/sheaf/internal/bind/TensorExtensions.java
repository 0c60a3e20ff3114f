package dev.sheaf.internal.bind;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Features;
import dev.sheaf.internal.folder.Json;
import dev.sheaf.memory.Bytes;
import dev.sheaf.type.TensorType;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the metadata of the tensor types of Arrow, Ray and Hugging Face. */
final class TensorExtensions {
    /** NumPy's own limit. */
    private static final int MOST_AXES = 64;

    /** One of pickle's three forms of a small integer, as the characters of ISO 8859-1. */
    private static final String INTEGER = "K.|M..|J...[\\x00-\\x7f]";

    /** The exact bytes that Python writes for a tuple of such integers. Other pickles do not match, and none is run. */
    private static final Pattern PICKLED_SHAPE = Pattern.compile(
            "\\x80[\\x04\\x05]\\x95.{8}\\(?((?:" + INTEGER + "){1," + MOST_AXES + "})[\\x85-\\x87t]\\x94\\.",
            Pattern.DOTALL);

    private static final Pattern ARRAY_ND = Pattern.compile("datasets\\..*Array\\dDExtensionType");

    private TensorExtensions() {}

    /** The form of one of Arrow's or Ray's types, or null for any other field. */
    static @Nullable TensorForm formOf(Stored stored, int rank) {
        return switch (stored.extension()) {
            case "arrow.fixed_shape_tensor" -> {
                JsonNode metadata = metadata(stored);
                yield flat(stored, lengths(metadata.path("shape")), metadata);
            }
            case "ray.data.arrow_tensor", "ray.data.arrow_tensor_v2" -> flat(stored, rayShape(stored), Json.NOTHING);
            case "arrow.variable_shape_tensor" -> {
                if (!text(stored).isBlank() && !metadata(stored).isObject()) {
                    throw unreadable("its metadata is not a JSON object");
                }
                yield varying(stored, metadata(stored), rank);
            }
            case "ray.data.arrow_variable_shaped_tensor" ->
                varying(stored, Json.NOTHING, metadata(stored).asInt(rank));
            default -> null;
        };
    }

    /** What metadata says of nested lists that hold one tensor a row, or null if it says nothing. */
    static @Nullable TensorForm ofNestedLists(Stored stored) {
        JsonNode own = Json.parseOrNothing(stored.metadata("sheaf:tensor"));
        if (own.isObject()) {
            return form(false, lengths(own.path("shape")), own, stored);
        }
        // Old files have the shape of an Array2D to Array5D only in their features.
        JsonNode shape = ARRAY_ND.matcher(stored.extension()).matches()
                ? metadata(stored).path(0)
                : Json.NOTHING;
        shape = shape.isArray() ? shape : Features.arrayShape(stored.feature());
        return shape.isArray() ? form(false, lengths(shape), Json.NOTHING, stored) : null;
    }

    private static String text(Stored stored) {
        return stored.metadata("ARROW:extension:metadata");
    }

    private static JsonNode metadata(Stored stored) {
        return Json.parseOrNothing(text(stored));
    }

    private static int[] rayShape(Stored stored) {
        Matcher pickled = PICKLED_SHAPE.matcher(text(stored));
        if (!pickled.matches()) {
            return lengths(metadata(stored));
        }
        return Pattern.compile(INTEGER, Pattern.DOTALL)
                .matcher(pickled.group(1))
                .results()
                .mapToInt(integer -> Bytes.allocate(4)
                        .put(0, integer.group().substring(1).getBytes(StandardCharsets.ISO_8859_1))
                        .getInt(0))
                .toArray();
    }

    private static TensorForm flat(Stored stored, int[] shape, JsonNode metadata) {
        long elements = Shapes.product(shape, 0, shape.length);
        if (!stored.isList()
                || Arrays.stream(shape).anyMatch(length -> length < 0)
                || elements > Bytes.MAX
                || (stored.listLength() != Tensor.ANY && stored.listLength() != elements)) {
            throw unreadable("its shape " + TensorType.describe(shape) + " does not suit its storage");
        }
        return form(false, shape, metadata, stored.element());
    }

    private static TensorForm varying(Stored stored, JsonNode metadata, int assumedRank) {
        List<Stored> parts = stored.children();
        if (!stored.isStruct()
                || !parts.stream().map(Stored::name).toList().equals(List.of("data", "shape"))
                || !parts.stream().allMatch(Stored::isList)
                || !Shapes.holdsLengths(parts.get(1).element())) {
            throw unreadable("it is not a struct of data and shape");
        }
        int rank = parts.get(1).listLength() == Tensor.ANY
                ? assumedRank
                : parts.get(1).listLength();
        if (rank < 0 || rank > MOST_AXES) {
            throw unreadable("it gives no rank up to " + MOST_AXES);
        }
        int[] shape = new int[rank];
        Arrays.fill(shape, Tensor.ANY);
        if (metadata.hasNonNull("uniform_shape")) {
            shape = lengths(metadata.path("uniform_shape"));
        }
        if (shape.length != rank) {
            throw unreadable("its uniform_shape does not have " + rank + " axes");
        }
        return form(true, shape, metadata, parts.get(0).element());
    }

    private static TensorForm form(boolean shapePerRow, int[] shape, JsonNode metadata, Stored element) {
        int[] inOrder = IntStream.range(0, shape.length).toArray();
        // arrow-rs writes the plural, and null for what is absent.
        JsonNode order = metadata.path(metadata.hasNonNull("permutation") ? "permutation" : "permutations");
        int[] permutation = isAbsent(order) ? inOrder : lengths(order);
        if (!Arrays.equals(Arrays.stream(permutation).sorted().toArray(), inOrder)) {
            throw unreadable("its permutation does not hold each axis once");
        }
        JsonNode named = metadata.path("dim_names");
        if (!isAbsent(named) && named.size() != shape.length) {
            throw unreadable("its dim_names do not name " + shape.length + " axes");
        }
        List<String> names = Arrays.stream(inOrder)
                .mapToObj(axis -> named.path(axis).asText(""))
                .toList();
        return new TensorForm(List.of(shape.length), shapePerRow, true, shape, permutation, names, element);
    }

    private static boolean isAbsent(JsonNode list) {
        return list.isMissingNode() || list.isNull() || (list.isArray() && list.isEmpty());
    }

    /** A JSON list of lengths, with null for one that varies. */
    private static int[] lengths(JsonNode list) {
        if (!list.isArray() || list.size() > MOST_AXES) {
            throw unreadable("its metadata has no list of up to " + MOST_AXES + " axes where one belongs");
        }
        int[] lengths = new int[list.size()];
        for (int axis = 0; axis < lengths.length; axis++) {
            JsonNode length = list.get(axis);
            if (!length.isNull() && !(length.isInt() && length.intValue() >= Tensor.ANY)) {
                throw unreadable("its metadata gives an axis as " + Text.quote(length.toString()));
            }
            lengths[axis] = length.asInt(Tensor.ANY);
        }
        return lengths;
    }

    private static Mismatch unreadable(String reason) {
        return new Mismatch(
                "the file calls it a tensor, but " + reason + "; write it again, or read its storage as it is");
    }
}
