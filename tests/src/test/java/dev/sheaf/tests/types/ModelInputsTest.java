package dev.sheaf.tests.types;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Unit;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.IntTensor;
import dev.sheaf.column.KeyedJagged;
import dev.sheaf.column.Masked;
import dev.sheaf.column.StringColumn;
import dev.sheaf.errors.SchemaException;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ModelInputsTest {
    @ArrowRecord
    record Dense(float x, float y, float z) {}

    @ArrowRecord
    record Gaps(Integer x, int y) {}

    record Sparse(@Ragged int[] a, @Ragged int @Nullable [] b) {}

    private static final List<Sparse> SPARSE = List.of(
            new Sparse(new int[] {1, 2}, new int[] {4}),
            new Sparse(new int[0], new int[] {5}),
            new Sparse(new int[] {3}, new int[] {6, 7, 8}));

    @Property(seed = "1", tries = 30)
    void denseGroupsHoldEachRowsScalars(@ForAll long seed) {
        Random random = new Random(seed);
        List<Dense> rows = Stream.generate(() -> new Dense(random.nextFloat(), random.nextFloat(), random.nextFloat()))
                .limit(1 + random.nextInt(600))
                .toList();
        var batch = ModelInputsTest_DenseArrow.stack(rows).slice(1, rows.size());

        assertThat(batch.dense().shape()).containsExactly(rows.size() - 1, 3);
        assertThat(batch.dense().toList())
                .isEqualTo(rows.stream()
                        .skip(1)
                        .flatMap(row -> Stream.of(row.x(), row.y(), row.z()))
                        .toList());
        assertThat(batch.denseFeatureFirst()).isEqualTo(batch.dense().reversed());
        assertThat(batch.denseFeatureFirst().order()).isEqualTo(Order.ROW_MAJOR);
    }

    @Test
    void aNullableGroupMasksEachElement() {
        var batch = ModelInputsTest_GapsArrow.stack(List.of(new Gaps(null, 2), new Gaps(3, 4), new Gaps(null, 6)));
        Masked<IntTensor> dense = batch.dense();

        assertThat(dense.fillNull(-1)).isEqualTo(IntTensor.of(new int[] {-1, 2, 3, 4, -1, 6}, 3, 2));
        assertThat(dense.slice(1, 3).present().toArray()).containsExactly(true, true, false, true);
        assertThat(dense.mapValues(x -> x.scale(10)).toList()).containsExactly(null, 20, 30, 40, null, 60);
        assertThat(batch.denseFeatureFirst().fillNull(0).toArray()).containsExactly(0, 3, 0, 2, 4, 6);
    }

    @Test
    void keyedFeaturesHaveTorchRecsLayout() {
        KeyedJagged<IntTensor> keyed = ModelInputsTest_SparseArrow.stack(SPARSE).keyed();

        assertThat(keyed.keys()).containsExactly("a", "b");
        assertThat(keyed.values().toArray()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(keyed.lengths().toArray()).containsExactly(2, 0, 1, 1, 1, 3);
        assertThat(keyed.offsets().toArray()).containsExactly(0, 2, 2, 3, 4, 5, 8);
        assertThat(keyed.stride()).isEqualTo(3);
        assertThat(keyed.lengthPerKey()).containsExactly(3, 5);
        assertThat(keyed.offsetPerKey()).containsExactly(0, 3, 8);
        assertThat(keyed.weights()).isEmpty();
        assertThat(keyed.permute(1, 0).values().toArray()).containsExactly(4, 5, 6, 7, 8, 1, 2, 3);
        assertThat(keyed.permute(1, 0).lengths().toArray()).containsExactly(1, 1, 3, 2, 0, 1);
        assertThatThrownBy(() -> keyed.get("c")).hasMessageContaining("'a', 'b'");
        assertThatThrownBy(() -> keyed.withWeights(FloatTensor.of(new float[7])))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Property(seed = "2", tries = 100)
    void keyOperationsCarryTheWeights(@ForAll long seed) {
        Random random = new Random(seed);
        Supplier<int[]> ids = () -> random.ints(random.nextInt(4), 0, 99).toArray();
        List<Sparse> rows = Stream.generate(() -> new Sparse(ids.get(), random.nextBoolean() ? null : ids.get()))
                .limit(1 + random.nextInt(5))
                .toList();
        KeyedJagged<IntTensor> plain =
                ModelInputsTest_SparseArrow.stack(rows).slice(1, rows.size()).keyed();
        KeyedJagged<IntTensor> keyed = plain.withWeights(plain.values().cast(FloatTensor.class));
        List<KeyedJagged<IntTensor>> parts = keyed.split(1, 0, 1);
        KeyedJagged<IntTensor> swapped = parts.get(2).concat(parts.get(1)).concat(parts.get(0));

        assertThat(swapped).isEqualTo(keyed.permute(1, 0));
        assertThat(swapped.weights()).contains(swapped.values().cast(FloatTensor.class));
        assertThat(parts.get(2).offsetPerKey()).containsExactly(0, keyed.lengthPerKey()[1]);
        for (int row = 1; row < rows.size(); row++) {
            assertThat(swapped.get("a").get(row - 1).toArray())
                    .isEqualTo(rows.get(row).a());
            assertThat(swapped.get("b").get(row - 1).toArray())
                    .isEqualTo(Objects.requireNonNullElse(rows.get(row).b(), new int[0]));
        }
    }

    record Walk(
            @Nullable String name,
            @Unit("m") double distance,
            @Ragged int[] steps) {}

    @Test
    void aBatchIsASmallDataFrame() {
        var batch = ModelInputsTest_WalkArrow.stack(List.of(
                new Walk("b\u001b[2J", 2, new int[9]), new Walk(null, 3, new int[0]), new Walk("a", 1, new int[] {7})));

        assertThat(batch.sortedBy("name").distance().toList()).containsExactly(1.0, 2.0, 3.0);
        assertThat(batch.filter(batch.distance().greaterThan(2)).name().toList())
                .containsExactly((String) null);
        assertThat(batch.with("distance", batch.distance().map(m -> m * 2))
                        .get(2)
                        .distance())
                .isEqualTo(2);
        assertThat(batch.columns().with("half", FloatTensor.of(new float[3])).names())
                .containsExactly("name", "distance", "steps", "half");
        assertThatThrownBy(() -> batch.with("distance", batch.distance().to("cm")))
                .isInstanceOf(SchemaException.class);
        assertThatThrownBy(() -> batch.with("name", StringColumn.of("one"))).hasMessageContaining("3 rows");
        assertThatThrownBy(() -> batch.column("pace")).hasMessageContaining("'name', 'distance', 'steps'");
        assertThat(batch.toString()).isEqualTo("""
                Walk: 3 rows, 3 columns
                name          distance      steps
                string?       float64 in m  list<int32>
                'b\\u001b[2J'  2.0           [0, 0, 0, 0, 0, 0, ...]
                null          3.0           []
                'a'           1.0           [7]""");
    }
}
