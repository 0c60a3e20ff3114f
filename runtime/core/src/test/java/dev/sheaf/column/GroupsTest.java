package dev.sheaf.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.SchemaException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GroupsTest {
    private static StructColumn pair(Column<?> a, Column<?> b) {
        return StructColumn.of(Map.of("a", a)).with("b", b);
    }

    @Property(seed = "1", tries = 200)
    void featuresOfEveryWidthLieSideBySide(@ForAll long seed, @ForAll boolean direct) {
        Random random = new Random(seed);
        DType dtype = List.of(DType.INT8, DType.INT16, DType.INT32, DType.INT64).get(random.nextInt(4));
        int width = dtype.bytes();
        int features = 1 + random.nextInt(1 << random.nextInt(9));
        int rows = random.nextInt(1 + ((40_000 / features) >> random.nextInt(8)));
        ByteBuffer expected = ByteBuffer.allocate(rows * features * width);
        Map<String, Column<?>> columns = new LinkedHashMap<>();
        for (int feature = 0; feature < features; feature++) {
            int skipped = random.nextInt(3);
            byte[] bytes = new byte[(skipped + rows) * width];
            random.nextBytes(bytes);
            for (int row = 0; row < rows; row++) {
                expected.put((row * features + feature) * width, bytes, (skipped + row) * width, width);
            }
            ByteBuffer memory = direct ? ByteBuffer.allocateDirect(bytes.length).put(0, bytes) : ByteBuffer.wrap(bytes);
            columns.put(
                    "f" + feature,
                    TensorColumn.wrap(memory, dtype, Order.ROW_MAJOR).slice(skipped, skipped + rows));
        }
        Column<?> dense = Groups.dense(StructColumn.of(columns));

        assertThat(dense).isEqualTo(TensorColumn.wrap(expected, dtype, Order.ROW_MAJOR, rows, features));
    }

    @Test
    void aNullableGroupStaysOneWithinOtherColumns() {
        StructColumn events =
                pair(Masked.of(IntTensor.of(new int[] {1, 2, 3})).with(1, null), IntTensor.of(new int[] {4, 5, 6}));
        RaggedColumn<Masked<IntTensor>> sessions =
                RaggedColumn.ofLengths(events, 2, 1).mapValues(Groups::<Masked<IntTensor>>dense);

        assertThat(sessions.get(0).toList()).containsExactly(1, 4, null, 5);
        assertThat(sessions.mapValues(dense -> dense.fillNull(-1)).padded(0))
                .isEqualTo(IntTensor.of(new int[] {1, 4, -1, 5, 3, 6, 0, 0}, 2, 2, 2));
        assertThat(events.with("dense", sessions.values()).column("dense")).isEqualTo(sessions.values());
    }

    @Test
    void aGroupHasOneDtype() {
        StructColumn mixed = pair(IntTensor.of(new int[1]), FloatTensor.of(new float[1]));

        assertThatThrownBy(() -> Groups.<IntTensor>dense(mixed))
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining("b: float32");
    }

    @Test
    void aNullInAnotherColumnMakesAnotherBatch() {
        Masked<BooleanTensor> flags = Masked.of(BooleanTensor.of(new boolean[] {false, true}));

        assertThat(pair(flags.with(0, null), flags)).isNotEqualTo(pair(flags, flags.with(0, null)));
        assertThat(pair(flags, flags))
                .isEqualTo(pair(flags.values(), flags))
                .hasSameHashCodeAs(pair(flags.values(), flags));
    }
}
