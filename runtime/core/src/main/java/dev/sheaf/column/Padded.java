package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Lays nested lists out in a dense tensor, at any depth and for any element width. */
final class Padded {
    private final List<ListData> levels = new ArrayList<>();
    private final Padding[] paddings;
    private final int[] lengths;
    private final Type leafType;
    private final Data leaf;

    /** A null list counts as empty. A level with no padding of its own is padded on the right. */
    Padded(Type type, Data data, Padding[] given) {
        while (Conform.inMemory(type.nonNull()) instanceof ListType list) {
            ListData level = ((ListData) NullableData.unwrap(data)).rebased();
            levels.add(level);
            type = list.element();
            data = level.child();
        }
        if (given.length > levels.size() || levels.isEmpty()) {
            throw new IllegalArgumentException(
                    "there are " + given.length + " paddings for " + levels.size() + " ragged axes");
        }
        leafType = type;
        leaf = data;
        paddings = new Padding[levels.size()];
        Arrays.setAll(paddings, depth -> depth < given.length ? given[depth] : Padding.right());
        lengths = IntStream.range(0, paddings.length).map(this::length).toArray();
    }

    int depth() {
        return levels.size();
    }

    private int length(int depth) {
        ListData level = levels.get(depth);
        Padding padding = paddings[depth];
        int longest = 0;
        for (int row = 0; row < level.rows(); row++) {
            longest = Math.max(longest, level.length(row));
        }
        long wanted = padding.length() < 0 ? longest : padding.length();
        int length = Bytes.checkSize((wanted + padding.multiple() - 1) / padding.multiple() * padding.multiple());
        for (int row = 0; longest > length && row < level.rows(); row++) {
            if (level.length(row) > length) {
                throw new BadValueException("expected at most " + length + " values on ragged axis " + (depth + 1)
                                + ", found " + level.length(row) + "; truncate with first(n) or last(n)")
                        .at("", outermostRow(depth, row));
            }
        }
        return length;
    }

    private int outermostRow(int depth, int row) {
        if (depth == 0) {
            return row;
        }
        int parent = 0;
        while (levels.get(depth - 1).offset(parent + 1) <= row) {
            parent++;
        }
        return outermostRow(depth - 1, parent);
    }

    Column<?> values(Number fill) {
        if (!(leafType instanceof TensorType element && leaf instanceof FlatData source)) {
            throw new SchemaException("only numbers and tensors of one shape can be padded, not " + leafType
                    + "; use mapValues first, as with codes() or fillNull(0)");
        }
        int[] stored = IntStream.concat(Arrays.stream(lengths), Arrays.stream(element.storedShape()))
                .toArray();
        TensorType type = element.withStoredShape(stored);
        FlatData target = Tensors.filled(levels.get(0).rows(), type, Numbers.bits(fill, type.dtype()));
        int width = source.width();
        place((from, to, count) -> target.values().put(to * width, source.values(), from * width, count * width));
        return Faces.ofTensor(type, target);
    }

    BooleanTensor mask() {
        Order order = leafType.nonNull() instanceof TensorType element ? element.order() : Order.ROW_MAJOR;
        TensorType type = TensorType.of(DType.BOOL, order).withStoredShape(lengths);
        FlatData target = Tensors.filled(levels.get(0).rows(), type, 0);
        place((from, to, count) -> Bytes.fill(target.values(), to, count, (byte) 1));
        return new BooleanTensor(type, target);
    }

    /** Takes a run of innermost values, from its place among the values to its place in the tensor. */
    private interface Run {
        void accept(int from, int to, int count);
    }

    private void place(Run run) {
        for (int row = 0; row < levels.get(0).rows(); row++) {
            place(0, row, row, run);
        }
    }

    private void place(int depth, int row, int cell, Run run) {
        ListData level = levels.get(depth);
        int start = level.offset(row);
        int count = level.offset(row + 1) - start;
        int first = cell * lengths[depth] + (paddings[depth].atLeft() ? lengths[depth] - count : 0);
        if (depth == lengths.length - 1) {
            run.accept(start, first, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            place(depth + 1, start + i, first + i, run);
        }
    }
}
