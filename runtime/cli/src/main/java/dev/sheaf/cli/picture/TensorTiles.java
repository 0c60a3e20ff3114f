package dev.sheaf.cli.picture;

import dev.sheaf.cli.profile.Elements;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a tensor, or lists that form one, in the order HW, CHW or HWC. Stateless. */
final class TensorTiles {
    private static final int MOST_CHANNELS = 4;
    private static final int MOST_NAMED_CHANNELS = 16;

    private TensorTiles() {}

    /** Whether a type holds numbers along two or three axes. */
    static boolean suits(Type type) {
        int rank = 0;
        Type inner = type.nonNull();
        for (; inner instanceof ListType list; rank++) {
            inner = list.element().nonNull();
        }
        return inner instanceof TensorType tensor && (rank + tensor.rank() == 2 || rank + tensor.rank() == 3);
    }

    /** The tile of one row, or null if it is uneven, is empty, holds a null or has no axis for channels. */
    static @Nullable Tile of(Type type, Data row) {
        List<Integer> shape = new ArrayList<>();
        Type inner = type;
        Data values = row;
        while (values.rows() > 0) {
            if (values instanceof NullableData nullable && nullable.nullCount() > 0) {
                return null;
            }
            Data level = NullableData.unwrap(values);
            if (inner.nonNull() instanceof TensorType tensor) {
                int[] own = Elements.shape(tensor, level, 0);
                Arrays.stream(own).forEach(shape::add);
                boolean even = tensor.layout() == TensorType.Layout.FIXED
                        || IntStream.range(1, level.rows())
                                .allMatch(i -> Arrays.equals(own, Elements.shape(tensor, level, i)));
                return even && !shape.contains(0) ? draw(tensor, shape, Elements.of(tensor, level)) : null;
            }
            ListData lists = (ListData) level;
            if (IntStream.range(1, lists.rows()).anyMatch(i -> lists.length(i) != lists.length(0))) {
                return null;
            }
            shape.add(lists.length(0));
            inner = ((ListType) inner.nonNull()).element();
            values = lists.values();
        }
        return null;
    }

    private static @Nullable Tile draw(TensorType type, List<Integer> shape, ByteBuffer elements) {
        List<String> names = type.axes().size() == shape.size() ? type.axes() : List.of();
        List<Integer> plane =
                new ArrayList<>(IntStream.range(0, shape.size()).boxed().toList());
        int channels = 1;
        int channelStride = 0;
        if (shape.size() == 3) {
            int named = find(names, "c|ch|channels?|bands?|colou?rs?");
            int axis = named >= 0 ? named : shape.get(0) < shape.get(2) ? 0 : 2;
            channels = shape.get(axis);
            channelStride = stride(shape, axis);
            plane.remove(axis);
            if (channels > (named >= 0 ? MOST_NAMED_CHANNELS : MOST_CHANNELS)) {
                return null;
            }
        }
        if (find(names, "w|width|x|cols?|columns?") == plane.get(0)) {
            Collections.reverse(plane);
        }
        int height = shape.get(plane.get(0));
        int width = shape.get(plane.get(1));
        int down = stride(shape, plane.get(0));
        int across = stride(shape, plane.get(1));
        int deep = channelStride;
        Tile.Source source =
                (x, y, channel) -> Elements.real(elements, y * down + x * across + channel * deep, type.dtype());
        // Channels that are no colours are drawn side by side.
        return channels == 3 || channels == 4
                ? Tile.of(width, height, channels, false, source)
                : Tile.of(width * channels, height, 1, false, (x, y, grey) -> source.sample(x % width, y, x / width));
    }

    private static int find(List<String> names, String pattern) {
        return IntStream.range(0, names.size())
                .filter(axis -> names.get(axis).toLowerCase(Locale.ROOT).matches(pattern))
                .findFirst()
                .orElse(-1);
    }

    private static int stride(List<Integer> shape, int axis) {
        return shape.subList(axis + 1, shape.size()).stream().reduce(1, (product, length) -> product * length);
    }
}
