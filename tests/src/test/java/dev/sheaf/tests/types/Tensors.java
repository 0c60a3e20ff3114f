package dev.sheaf.tests.types;

import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.FloatTensor;

/** Tensors of ranks 1 to 5 with unequal axes, in each Java form and order. */
final class Tensors {
    static final int[][] SHAPES = {{5}, {2, 3}, {4, 2, 3}, {2, 5, 3, 4}, {3, 1, 2, 5, 4}};

    private Tensors() {}

    record Nested(
            @Tensor(shape = {5}) float[] rank1,
            @Tensor(shape = {2, 3}) float[][] rank2,
            @Tensor(shape = {4, 2, 3}) float[][][] rank3,
            @Tensor(shape = {2, 5, 3, 4}) float[][][][] rank4,
            @Tensor(shape = {3, 1, 2, 5, 4}) float[][][][][] rank5) {}

    @ArrowRecord(order = Order.COLUMN_MAJOR)
    record NestedReversed(
            @Tensor(shape = {5}) float[] rank1,
            @Tensor(shape = {2, 3}) float[][] rank2,
            @Tensor(shape = {4, 2, 3}) float[][][] rank3,
            @Tensor(shape = {2, 5, 3, 4}) float[][][][] rank4,
            @Tensor(shape = {3, 1, 2, 5, 4}) float[][][][][] rank5) {}

    record Flat(
            @Tensor(shape = {5}) float[] rank1,
            @Tensor(shape = {2, 3}) float[] rank2,
            @Tensor(shape = {4, 2, 3}) float[] rank3,
            @Tensor(shape = {2, 5, 3, 4}) float[] rank4,
            @Tensor(shape = {3, 1, 2, 5, 4}) float[] rank5) {}

    @ArrowRecord(order = Order.COLUMN_MAJOR)
    record FlatReversed(
            @Tensor(shape = {5}) float[] rank1,
            @Tensor(shape = {2, 3}) float[] rank2,
            @Tensor(shape = {4, 2, 3}) float[] rank3,
            @Tensor(shape = {2, 5, 3, 4}) float[] rank4,
            @Tensor(shape = {3, 1, 2, 5, 4}) float[] rank5) {}

    record Values(
            @Tensor(shape = {5}) FloatTensor rank1,
            @Tensor(shape = {2, 3}) FloatTensor rank2,
            @Tensor(shape = {4, 2, 3}) FloatTensor rank3,
            @Tensor(shape = {2, 5, 3, 4}) FloatTensor rank4,
            @Tensor(shape = {3, 1, 2, 5, 4}) FloatTensor rank5) {}

    @ArrowRecord(order = Order.COLUMN_MAJOR)
    record ValuesReversed(
            @Tensor(shape = {5}) FloatTensor rank1,
            @Tensor(shape = {2, 3}) FloatTensor rank2,
            @Tensor(shape = {4, 2, 3}) FloatTensor rank3,
            @Tensor(shape = {2, 5, 3, 4}) FloatTensor rank4,
            @Tensor(shape = {3, 1, 2, 5, 4}) FloatTensor rank5) {}

    record Primitives(
            @Tensor(shape = {2, 3, 4}) boolean[][][] booleans,
            @Tensor(shape = {2, 3, 4}) byte[][][] bytes,
            @Tensor(shape = {2, 3, 4}) short[][][] shorts,
            @Tensor(shape = {2, 3, 4}) char[][][] chars,
            @Tensor(shape = {2, 3, 4}) int[][][] ints,
            @Tensor(shape = {2, 3, 4}) long[][][] longs,
            @Tensor(shape = {2, 3, 4}) float[][][] floats,
            @Tensor(shape = {2, 3, 4}) double[][][] doubles) {}

    @ArrowRecord(order = Order.COLUMN_MAJOR)
    record PrimitivesReversed(
            @Tensor(shape = {2, 3, 4}) boolean[][][] booleans,
            @Tensor(shape = {2, 3, 4}) byte[][][] bytes,
            @Tensor(shape = {2, 3, 4}) short[][][] shorts,
            @Tensor(shape = {2, 3, 4}) char[][][] chars,
            @Tensor(shape = {2, 3, 4}) int[][][] ints,
            @Tensor(shape = {2, 3, 4}) long[][][] longs,
            @Tensor(shape = {2, 3, 4}) float[][][] floats,
            @Tensor(shape = {2, 3, 4}) double[][][] doubles) {}
}
