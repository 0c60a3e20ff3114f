package dev.sheaf.internal.bind;

import dev.sheaf.errors.LimitException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a stored tensor as lists: spells it out as one level of lists for each axis, and binds those. */
record UnfoldingBinder(ShapeReader reader, int[] axes, Binder lists) implements Binder {
    /** A shape such as (2000000000, 0) takes no room in a file, but would as lists. */
    private static final int MOST_EMPTY_LISTS = 1 << 22;

    static Binder plan(ListType wanted, Stored stored, Function<Stored, Binder> planLists) {
        List<String> names = new ArrayList<>();
        Type inner = wanted;
        while (inner instanceof ListType list) {
            names.add("");
            inner = list.element().nonNull();
        }
        if (inner instanceof TensorType tensor) {
            names.addAll(tensor.axes().isEmpty() ? Collections.nCopies(tensor.rank(), "") : tensor.storedAxes());
        }
        TensorForm form = TensorForm.of(stored, names.size());
        int rank = form.rank();
        if (rank == 0
                || names.size() < rank
                || (names.size() > rank && form.element().dtype() != null)) {
            throw new Mismatch("the file has " + rank + " axes, not " + names.size()
                    + "; declare as many, since Sheaf never reshapes");
        }
        Stored nested = form.element();
        for (int axis = 0; axis < rank; axis++) {
            nested = nested.inList();
        }
        return new UnfoldingBinder(
                new ShapeReader(form, stored, form.shape(), axis -> "the file's axis " + axis),
                form.axesFor(names.subList(0, rank)),
                planLists.apply(nested));
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        Shapes shapes = reader.read(values, live);
        Data nested = shapes.elements();
        if (!Shapes.keepsOrder(axes)) {
            int[] picked = IntStream.range(0, nested.rows()).toArray();
            FlatData places = new FlatData(picked.length, 4, Shapes.buffer(picked));
            shapes.transpose(places, axes).values().asIntBuffer().get(0, picked);
            nested = nested.take(picked);
        }
        int[] lengths = shapes.lengthsAlong(axes);
        for (int axis = axes.length - 1; axis >= 0; axis--) {
            nested = level(shapes, lengths, axis, nested);
        }
        return lists.bind(nested, live);
    }

    /** The lists along one axis. */
    private ListData level(Shapes shapes, int[] lengths, int axis, Data child) {
        int rank = axes.length;
        long total = 0;
        for (int row = 0; row < shapes.rows(); row++) {
            total += Shapes.product(lengths, row * rank, row * rank + axis);
        }
        if (total - shapes.rows() - shapes.elements().rows() > MOST_EMPTY_LISTS) {
            throw new LimitException("one chunk of tensors reads as at most " + MOST_EMPTY_LISTS
                    + " empty lists, but this one needs " + total + "; read them with @Tensor");
        }
        ByteBuffer offsets = Bytes.allocate(4 * total + 4);
        for (int row = 0, list = 0, end = 0; row < shapes.rows(); row++) {
            for (long left = Shapes.product(lengths, row * rank, row * rank + axis); left > 0; left--) {
                end += lengths[row * rank + axis];
                Bytes.putInt(offsets, ++list * 4, end);
            }
        }
        return new ListData((int) total, offsets, child);
    }
}
