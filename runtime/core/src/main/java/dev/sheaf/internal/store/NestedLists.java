package dev.sheaf.internal.store;

import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stores tensors as one level of lists for each axis. */
final class NestedLists implements Form.Lowering {
    /** For one tensor, and for one stored chunk of several rows. A shape such as (1000000000, 0) has no elements. */
    static final int MOST_EMPTY_LISTS = 1 << 24;

    private final TensorType type;
    private final int[] shape;
    private final boolean sized;
    private final Elements elements;

    /** With {@code sized}, an axis that does not vary is a fixed-size list. */
    NestedLists(TensorType type, boolean sized, Elements elements) {
        this.type = type;
        this.shape = type.storedShape();
        this.sized = sized;
        this.elements = elements;
    }

    boolean isSized(int axis) {
        return sized && shape[axis] != Tensor.ANY;
    }

    /** Only a tensor with no elements can be refused. */
    @Nullable
    Check check() {
        if (type.layout() == TensorType.Layout.VARYING) {
            return Check.member(1, null, Check.of(new EmptyTensors()));
        }
        if (type.elements() > 0) {
            return null;
        }
        return type.layout() == TensorType.Layout.FIXED
                ? Check.of(new EmptyTensors())
                : Check.ofOffsets(new EmptyTensors());
    }

    private final class EmptyTensors implements Check.Rule {
        private final TensorType.Layout layout = type.layout();

        private int length(ByteBuffer values, int row, int axis) {
            if (shape[axis] != Tensor.ANY) {
                return shape[axis];
            }
            return layout == TensorType.Layout.VARYING
                    ? Bytes.getInt(values, (row * shape.length + axis) * 4)
                    : Bytes.getInt(values, row * 4) - Bytes.getInt(values, row * 4 - 4);
        }

        @Override
        public long emptyLists(ByteBuffer values, int row) {
            long total = 0;
            long level = 1;
            for (int axis = 0; axis < shape.length; axis++) {
                total += level;
                level = Math.min(level * length(values, row, axis), Integer.MAX_VALUE);
            }
            return level == 0 ? total : 0;
        }

        @Override
        public void test(ByteBuffer values, int row) {
            // An empty list has no lists inside to say how long the later axes are.
            boolean empty = false;
            for (int axis = 0; axis < shape.length; axis++) {
                int length = length(values, row, axis);
                if (empty && length != 0 && shape[axis] == Tensor.ANY) {
                    throw refusal(values, row, "whose lengths after the 0 they would lose; make those 0 too");
                }
                empty |= length == 0;
            }
            if (empty && emptyLists(values, row) > MOST_EMPTY_LISTS) {
                throw refusal(values, row, "which is more than " + MOST_EMPTY_LISTS + " empty lists; make it shorter");
            }
        }

        private BadValueException refusal(ByteBuffer values, int row, String problem) {
            int[] found = new int[shape.length];
            Arrays.setAll(found, axis -> length(values, row, axis));
            return new BadValueException("expected a shape that nested lists can keep, found the stored shape "
                    + TensorType.describe(found) + ", " + problem + ", or write an Arrow file in the canonical layout");
        }
    }

    @Override
    public Data lower(Data rows, Form.Context context) {
        return switch (type.layout()) {
            case FIXED -> fixed((FlatData) rows, context.present());
            case RAGGED -> {
                ListData slices = ((ListData) rows).rebased();
                yield slices.withChild(regular((FlatData) slices.child(), 1));
            }
            case VARYING -> varying(Shaped.of(type, rows), context.present());
        };
    }

    /** A null row becomes an empty list, since pyarrow cannot write any other to Parquet. */
    private Data fixed(FlatData tensors, @Nullable ByteBuffer present) {
        if (present == null || sized) {
            return regular(tensors, 0);
        }
        ByteBuffer offsets = Bytes.allocate(4L * tensors.rows() + 4);
        for (int row = 0, end = 0; row < tensors.rows(); row++) {
            end += present.get(row) * shape[0];
            Bytes.putInt(offsets, row * 4 + 4, end);
        }
        ListData kept = (ListData) regular((FlatData) tensors.take(Bits.indexes(present, tensors.rows())), 0);
        return new ListData(tensors.rows(), offsets, kept.child());
    }

    /** Lists for rows that each span the axes from {@code first} on, of which none varies. */
    private Data regular(FlatData rows, int first) {
        int[] counts = new int[shape.length + 1];
        counts[first] = rows.rows();
        for (int axis = first; axis < shape.length; axis++) {
            counts[axis + 1] = Bytes.checkSize((long) counts[axis] * shape[axis]);
        }
        Data level = elements.lower(rows, null);
        for (int axis = shape.length - 1; axis >= first; axis--) {
            level = sized
                    ? new FixedListData(counts[axis], shape[axis], level)
                    : ListData.regular(counts[axis], shape[axis], level);
        }
        return level;
    }

    private Data varying(Shaped tensors, @Nullable ByteBuffer present) {
        int rank = shape.length;
        FlatBuilder[] offsets = new FlatBuilder[rank];
        for (int axis = 0; axis < rank; axis++) {
            offsets[axis] = new FlatBuilder(4, false);
            offsets[axis].addInt(0);
        }
        int[] ends = new int[rank];
        for (int row = 0; row < tensors.elements().rows(); row++) {
            boolean isNull = present != null && present.get(row) == 0;
            int lists = 1;
            for (int axis = 0; axis < rank; axis++) {
                // A blank row's shape is all zeros, but a fixed-size list keeps its length even under a null.
                int length = isSized(axis) ? shape[axis] : isNull ? 0 : tensors.length(row, axis, rank);
                offsets[axis].reserve(lists);
                for (int i = 0; i < lists; i++) {
                    ends[axis] = Bytes.checkSize((long) ends[axis] + length);
                    offsets[axis].addInt(ends[axis]);
                }
                lists *= length;
            }
        }
        Data level = elements.lower((FlatData) tensors.elements().child(), null);
        for (int axis = rank - 1; axis >= 0; axis--) {
            int count = offsets[axis].rows() - 1;
            level = isSized(axis)
                    ? new FixedListData(count, shape[axis], level)
                    : new ListData(count, offsets[axis].buffer(), level);
        }
        return level;
    }
}
