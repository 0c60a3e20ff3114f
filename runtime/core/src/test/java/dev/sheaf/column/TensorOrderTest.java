package dev.sheaf.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Transpose;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TensorOrderTest {
    @Property(seed = "1", tries = 200)
    void ordersAgreeWithIndexArithmetic(@ForAll long seed) {
        Random random = new Random(seed);
        int[] shape = random.ints(1 + random.nextInt(5), 1, 5).toArray();
        // Long outer axes reach the code that moves whole squares.
        shape[0] = random.nextInt(shape.length < 3 ? 80 : 20);
        shape[shape.length - 1] = 1 + random.nextInt(20);
        int count = Arrays.stream(shape).reduce(1, (a, b) -> a * b);
        IntTensor rowMajor = IntTensor.of(IntStream.range(0, count).toArray(), shape);
        IntTensor columnMajor = rowMajor.toOrder(Order.COLUMN_MAJOR);
        IntTensor reversed = rowMajor.reversed();
        int[] memory = columnMajor.toArray();

        for (int flat = 0; flat < count; flat++) {
            int[] index = new int[shape.length];
            int[] backwards = new int[shape.length];
            int place = 0;
            for (int axis = shape.length - 1, rest = flat; axis >= 0; rest /= shape[axis--]) {
                index[axis] = rest % shape[axis];
                backwards[shape.length - 1 - axis] = index[axis];
                place = place * shape[axis] + index[axis];
            }
            assertThat(new int[] {rowMajor.get(index), columnMajor.get(index), reversed.get(backwards), memory[place]})
                    .containsOnly(flat);
        }
        assertThat(columnMajor).isEqualTo(rowMajor).hasSameHashCodeAs(rowMajor);
        assertThat(reversed.buffer()).isEqualTo(rowMajor.buffer());
        assertThat(columnMajor.size()).isEqualTo(shape[shape.length - 1]);
        for (DType dtype : List.of(DType.UINT8, DType.INT16, DType.FLOAT64)) {
            IntTensor small = rowMajor.map(x -> x % 251);
            assertThat(small.cast(dtype).toOrder(Order.COLUMN_MAJOR).buffer())
                    .isEqualTo(small.toOrder(Order.COLUMN_MAJOR).cast(dtype).buffer());
        }
    }

    /** Reading a file can ask for any permutation, so this calls what {@code toOrder} does. */
    @Property(seed = "2", tries = 400)
    void anyPermutationOfAnyWidthMovesEachElement(@ForAll long seed) {
        Random random = new Random(seed);
        int width = 1 << random.nextInt(4);
        int[] shape = new int[2 + random.nextInt(3)];
        int count = 1;
        for (int axis = 0; axis < shape.length; axis++) {
            int most = random.nextInt(3) == 0 ? 4 : random.nextInt(4) == 0 ? 20_000 : 300;
            shape[axis] = 1 + random.nextInt(Math.min(most, 60_000 / count));
            count *= shape[axis];
        }
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, shape.length).boxed().toList());
        Collections.shuffle(order, random);
        int[] axes = order.stream().mapToInt(Integer::intValue).toArray();
        byte[] source = new byte[count * width];
        random.nextBytes(source);
        byte[] expected = new byte[source.length];
        int[] index = new int[shape.length];
        for (int flat = 0; flat < count; flat++) {
            for (int axis = shape.length - 1, rest = flat; axis >= 0; rest /= shape[axis--]) {
                index[axis] = rest % shape[axis];
            }
            int place = 0;
            for (int axis : axes) {
                place = place * shape[axis] + index[axis];
            }
            System.arraycopy(source, flat * width, expected, place * width, width);
        }
        FlatData moved =
                new Transpose(width, shape, axes).eachRow(new FlatData(1, source.length, ByteBuffer.wrap(source)));

        assertThat(moved.values().mismatch(ByteBuffer.wrap(expected))).isEqualTo(-1);
    }

    @Test
    void aTensorOwnsItsValues() {
        float[] values = {1, 2};
        FloatTensor tensor = FloatTensor.of(values);
        values[0] = 9;
        tensor.toArray()[1] = 9;
        tensor.shape()[0] = 9;
        tensor.buffer().position(4);

        assertThat(tensor.toString()).isEqualTo("float32(2) [1.0, 2.0]");
        assertThat(tensor.buffer().isReadOnly()).isTrue();
        assertThat(tensor.buffer().getFloat()).isEqualTo(1);
    }

    @Test
    void wrongShapesAndIndexesAreRefused() {
        FloatTensor tensor = FloatTensor.of(new float[6], 2, 3);

        assertThatThrownBy(() -> FloatTensor.of(new float[6], 4, 2)).hasMessageContainingAll("[4, 2]", "6");
        assertThatThrownBy(() -> FloatTensor.of(new float[6], -2, -3)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> tensor.get(0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> tensor.get(0)).hasMessageContaining("takes 2 indexes");
        assertThatThrownBy(() -> tensor.take(-1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> tensor.append(1)).isInstanceOf(SchemaException.class);
    }
}
