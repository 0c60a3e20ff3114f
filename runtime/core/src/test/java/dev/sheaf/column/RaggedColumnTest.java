package dev.sheaf.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RaggedColumnTest {
    private static RaggedColumn<IntTensor> ragged(List<List<Integer>> rows) {
        int[] values =
                rows.stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
        return RaggedColumn.ofLengths(
                IntTensor.of(values), rows.stream().mapToInt(List::size).toArray());
    }

    private static List<List<Integer>> lists(Random random, int rows) {
        return Stream.generate(
                        () -> random.ints(random.nextInt(5), 1, 99).boxed().toList())
                .limit(rows)
                .toList();
    }

    private static List<List<Integer>> model(RaggedColumn<IntTensor> column) {
        return IntStream.range(0, column.size())
                .mapToObj(row -> column.get(row).toList())
                .toList();
    }

    private static <T> List<T> pad(List<T> row, int length, T fill, boolean left) {
        List<T> padded = new ArrayList<>(row);
        padded.addAll(left ? 0 : row.size(), Collections.nCopies(length - row.size(), fill));
        return padded;
    }

    @Property(seed = "1", tries = 300)
    void operationsMatchPlainLists(@ForAll long seed, @ForAll boolean left) {
        Random random = new Random(seed);
        List<List<Integer>> all = lists(random, 2 + random.nextInt(6));
        List<List<Integer>> rows = all.subList(1, all.size() - 1);
        RaggedColumn<IntTensor> column = ragged(all).slice(1, all.size() - 1);
        int n = random.nextInt(4);
        int multiple = 1 + random.nextInt(3);
        int longest = rows.stream().mapToInt(List::size).max().orElse(0);
        int length = (longest + multiple - 1) / multiple * multiple;
        Padding padding = (left ? Padding.left() : Padding.right()).multipleOf(multiple);
        List<Integer> padded = rows.stream()
                .flatMap(row -> pad(row, length, -1, left).stream())
                .toList();

        assertThat(column).isEqualTo(ragged(rows));
        assertThat(RaggedColumn.ofOffsets(column.values(), column.offsets().toArray()))
                .isEqualTo(column);
        assertThat(column.lengths().toList())
                .isEqualTo(rows.stream().map(List::size).toList());
        assertThat(column.padded(-1, padding).shape()).containsExactly(rows.size(), length);
        assertThat(column.padded(-1, padding).toList()).isEqualTo(padded);
        assertThat(column.mask(padding).toList())
                .isEqualTo(padded.stream().map(x -> x != -1).toList());
        assertThat(model(column.first(n)))
                .isEqualTo(rows.stream()
                        .map(row -> row.subList(0, Math.min(n, row.size())))
                        .toList());
        assertThat(model(column.last(n)))
                .isEqualTo(rows.stream()
                        .map(row -> row.subList(Math.max(0, row.size() - n), row.size()))
                        .toList());
        assertThat(model(column.mapValues(values -> values.shift(1))))
                .isEqualTo(rows.stream()
                        .map(row -> row.stream().map(x -> x + 1).toList())
                        .toList());
        assertThat(column.segmentIds().toList())
                .isEqualTo(IntStream.range(0, rows.size())
                        .boxed()
                        .flatMap(row -> rows.get(row).stream().map(x -> row))
                        .toList());
        assertThat(model(column.concat(ragged(all))))
                .isEqualTo(Stream.concat(rows.stream(), all.stream()).toList());
    }

    @Property(seed = "2", tries = 200)
    void deeperListsPadOnEveryAxis(@ForAll long seed, @ForAll boolean left) {
        Random random = new Random(seed);
        List<List<List<Integer>>> rows =
                Stream.generate(() -> lists(random, random.nextInt(4))).limit(4).toList();
        RaggedColumn<RaggedColumn<IntTensor>> column = RaggedColumn.ofLengths(
                        ragged(rows.stream().flatMap(List::stream).toList()),
                        rows.stream().mapToInt(List::size).toArray())
                .slice(1, 4);
        Padding[] paddings = {Padding.left().to(3), (left ? Padding.left() : Padding.right()).to(5)};
        List<Integer> expected = rows.stream()
                .skip(1)
                .flatMap(row -> pad(row, 3, List.<Integer>of(), true).stream())
                .flatMap(inner -> pad(inner, 5, 0, left).stream())
                .toList();

        assertThat(column.padded(IntTensor.class, 0, paddings).shape()).containsExactly(3, 3, 5);
        assertThat(column.padded(IntTensor.class, 0, paddings).toList()).isEqualTo(expected);
        assertThat(column.mask(paddings).toList())
                .isEqualTo(expected.stream().map(x -> x != 0).toList());
        assertThat(column.take(2, 0).get(0)).isEqualTo(ragged(rows.get(3)));
    }

    @Property(seed = "3", tries = 200)
    void equalRowsAreDense(@ForAll long seed) {
        Random random = new Random(seed);
        int length = random.nextInt(4);
        List<List<Integer>> rows = Stream.generate(() -> random.ints(length + (random.nextInt(8) == 0 ? 1 : 0))
                        .boxed()
                        .toList())
                .limit(random.nextInt(6))
                .toList();
        RaggedColumn<IntTensor> column = ragged(lists(random, 1))
                .concat(ragged(rows))
                .concat(ragged(lists(random, 1)))
                .slice(1, 1 + rows.size());
        int uneven = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).size() != rows.get(0).size())
                .findFirst()
                .orElse(-1);

        if (uneven >= 0) {
            assertThatThrownBy(column::toDense).hasMessageContaining("row " + uneven);
        } else {
            assertThat(column.toDense().shape())
                    .containsExactly(
                            rows.size(), rows.isEmpty() ? 0 : rows.get(0).size());
            assertThat(column.toDense().toList())
                    .isEqualTo(rows.stream().flatMap(List::stream).toList());
        }
    }

    @Test
    void manyRowsHaveTheirLengths() {
        List<List<Integer>> rows = lists(new Random(1), 2500);

        assertThat(ragged(rows).slice(7, 2500).lengths().toList())
                .isEqualTo(rows.stream().skip(7).map(List::size).toList());
    }

    @Test
    void varyingTensorsShareADtype() {
        IntTensor signed = IntTensor.of(new int[] {-1}, 1, 1);
        IntTensor unsigned = (IntTensor) signed.shift(2).cast(DType.UINT32);

        assertThatThrownBy(() -> VaryingTensorColumn.of(List.of(unsigned, signed)))
                .hasMessageContaining("UINT32, found one of INT32");
    }

    @Test
    void unevenAndLongRowsAreNamed() {
        RaggedColumn<IntTensor> column = ragged(List.of(List.of(1, 2), List.of(3, 4), List.of(5, 6, 7)));

        assertThatThrownBy(column::toDense).hasMessageContainingAll("row 2", "length 2", "found 3");
        assertThatThrownBy(() -> column.padded(0, Padding.right().to(2))).hasMessageContainingAll("row 2", "first(n)");
        assertThat(column.last(2).toDense()).isEqualTo(IntTensor.of(new int[] {1, 2, 3, 4, 6, 7}, 3, 2));
    }

    @Test
    void lengthsAndOffsetsAreCheckedAtOnce() {
        IntTensor values = IntTensor.of(new int[3]);

        assertThatThrownBy(() -> RaggedColumn.ofLengths(values, 1, 1)).hasMessageContaining("add up to 3");
        assertThatThrownBy(() -> RaggedColumn.ofLengths(values, 4, -1)).hasMessageContaining("row 1");
        assertThatThrownBy(() -> RaggedColumn.ofOffsets(values, 0, 2, 1, 3)).hasMessageContaining("never fall");
        assertThatThrownBy(() -> RaggedColumn.ofOffsets(values, 1, 3)).hasMessageContaining("from 0 to 3");
    }

    @Test
    void varyingTensorsPadToACommonShape() {
        for (Order order : Order.values()) {
            IntTensor wide = IntTensor.of(new int[] {1, 2, 3}, 1, 3).toOrder(order);
            IntTensor tall = IntTensor.of(new int[] {4, 5, 6, 7}, 2, 2);
            VaryingTensorColumn<IntTensor> column =
                    VaryingTensorColumn.of(List.of(wide, wide, tall)).slice(1, 3);
            IntTensor padded = column.padded(0);
            IntTensor second = padded.slice(1, 2).reshape(2, 3);

            assertThat(column.get(1)).isEqualTo(tall);
            assertThat(column.shapes().toArray()).containsExactly(1, 3, 2, 2);
            assertThat(padded.shape())
                    .containsExactly(2, order == Order.ROW_MAJOR ? 2 : 3, order == Order.ROW_MAJOR ? 3 : 2);
            assertThat(second).isEqualTo(IntTensor.of(new int[] {4, 5, 0, 6, 7, 0}, 2, 3));
            assertThat(column.mask()).isEqualTo(padded.greaterThan(0));
        }
    }
}
