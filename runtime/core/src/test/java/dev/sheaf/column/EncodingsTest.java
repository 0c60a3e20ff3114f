package dev.sheaf.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Functions, codes and hashes of strings, categories and ids against plain lists, on slices that may be empty or all
 * null.
 */
class EncodingsTest {
    private static final List<String> LEVELS = List.of("low", "medium", "high", "unused");
    private static final BigInteger WORD = BigInteger.ONE.shiftLeft(64);

    /** At least two values, of which none, half or all are null. */
    private static <T> List<T> withNulls(Random random, Supplier<T> value) {
        int nulls = random.nextInt(3);
        return Stream.generate(() -> random.nextInt(2) < nulls ? null : value.get())
                .limit(2 + random.nextInt(8))
                .toList();
    }

    private static String text(Random random) {
        int[] points = {0, 'a', 'Z', 0xe9, 0x65e5, 0x1f600};
        int[] picked = random.ints(random.nextInt(12), 0, points.length)
                .map(i -> points[i])
                .toArray();
        return new String(picked, 0, picked.length);
    }

    private static <T> List<T> middle(List<T> values) {
        return values.subList(1, values.size() - 1);
    }

    private static <S extends Column<S>> S middle(S column) {
        return column.slice(1, column.size() - 1);
    }

    private static <T, R> List<R> mapped(List<T> values, Function<T, R> function, R forNull) {
        return values.stream()
                .map(value -> value == null ? forNull : function.apply(value))
                .toList();
    }

    @Property(seed = "1", tries = 150)
    void aFunctionOfStringsKeepsTheNulls(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> all = withNulls(random, () -> text(random));
        StringColumn column = middle(StringColumn.of(all).nullable());
        UnaryOperator<String> function = text -> text.isEmpty() ? null : text.repeat(text.length() % 3);
        List<String> expected = mapped(middle(all), function, null);

        assertThat(column.map(function).toList()).isEqualTo(expected);
        assertThat(column.toLabels().map(function).toList()).isEqualTo(expected);
        assertThat(column.fillNull("none").toList()).isEqualTo(mapped(middle(all), text -> text, "none"));
    }

    @Property(seed = "2", tries = 150)
    void aFunctionOfCategoriesKeepsTheVocabulary(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> all = withNulls(random, () -> LEVELS.get(random.nextInt(3)));
        CategoryColumn<String> column = middle(CategoryColumn.of(LEVELS, all).ordered());
        UnaryOperator<String> next = level -> LEVELS.get(LEVELS.indexOf(level) + 1);
        CategoryColumn<String> raised = column.map(next);

        assertThat(raised.toList()).isEqualTo(mapped(middle(all), next, null));
        assertThat(raised.labels()).isEqualTo(LEVELS);
        assertThat(raised.isOrdered()).isTrue();
        int firstHigh = middle(all).indexOf("high");
        if (firstHigh >= 0) {
            UnaryOperator<String> unknown = level -> level.replace("high", "urgent");
            assertThatThrownBy(() -> column.map(unknown))
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContainingAll("row " + firstHigh, "'urgent'");
            assertThatThrownBy(() -> column.toStrings().map(unknown).toCategoriesOf(column))
                    .hasMessageContainingAll("row " + firstHigh, "'urgent'");
        }
    }

    @Property(seed = "3", tries = 150)
    void codesAndOneHotRowsFollowTheVocabulary(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> all = withNulls(random, () -> LEVELS.get(random.nextInt(3)));
        List<String> rows = middle(all);
        CategoryColumn<String> column = middle(CategoryColumn.of(LEVELS, all));
        List<Float> hot = new ArrayList<>();
        rows.forEach(row -> LEVELS.forEach(label -> hot.add(label.equals(row) ? 1f : 0f)));

        assertThat(column.codes().toList()).isEqualTo(mapped(rows, LEVELS::indexOf, -1));
        assertThat(column.toStrings().toLabels().codes(LEVELS)).isEqualTo(column.codes());
        assertThat(column.oneHot().shape()).containsExactly(rows.size(), LEVELS.size());
        assertThat(column.oneHot().toList()).isEqualTo(hot);
    }

    /** The function in docs/columns.md, in arithmetic that cannot overflow. */
    private static int bucket(BigInteger id, int buckets) {
        BigInteger value = id.mod(WORD);
        value = value.xor(value.shiftRight(30))
                .multiply(new BigInteger("BF58476D1CE4E5B9", 16))
                .mod(WORD);
        value = value.xor(value.shiftRight(27))
                .multiply(new BigInteger("94D049BB133111EB", 16))
                .mod(WORD);
        return value.xor(value.shiftRight(31)).mod(BigInteger.valueOf(buckets)).intValue();
    }

    private static int bucket(String text, int buckets) {
        BigInteger value = new BigInteger("CBF29CE484222325", 16);
        for (byte next : text.getBytes(StandardCharsets.UTF_8)) {
            value = value.xor(BigInteger.valueOf(next & 0xff))
                    .multiply(BigInteger.valueOf(0x100000001B3L))
                    .mod(WORD);
        }
        return bucket(value, buckets);
    }

    @Property(seed = "4", tries = 150)
    void stringsHashAsDocumented(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> all = withNulls(random, () -> text(random));
        StringColumn column = middle(StringColumn.of(all));
        int buckets = Integer.MAX_VALUE >> random.nextInt(31);
        int firstNull = middle(all).indexOf(null);

        assertThat(column.fillNull("none").hashed(buckets).toList())
                .isEqualTo(mapped(middle(all), text -> bucket(text, buckets), bucket("none", buckets)));
        if (firstNull >= 0) {
            assertThatThrownBy(() -> column.hashed(buckets)).hasMessageContainingAll("row " + firstNull, "fillNull");
        }
    }

    @Property(seed = "5", tries = 300)
    void idsOfEveryTypeHashByTheirValue(@ForAll long seed) {
        Random random = new Random(seed);
        List<DType> integers = Stream.of(DType.values())
                .filter(type -> type != DType.BOOL && !type.isFloating())
                .toList();
        DType dtype = integers.get(random.nextInt(integers.size()));
        int bits = 8 * dtype.bytes();
        BigInteger least = dtype.isUnsigned()
                ? BigInteger.ZERO
                : BigInteger.ONE.shiftLeft(bits - 1).negate();
        List<BigInteger> all = withNulls(random, () -> new BigInteger(bits, random).add(least));
        int buckets = Integer.MAX_VALUE >> random.nextInt(31);

        assertThat(hashed((IntegerTensor<?, ?>) IntTensor.of(new int[0]).cast(dtype), all, buckets))
                .isEqualTo(mapped(middle(all), id -> bucket(id, buckets), null));
    }

    @SuppressWarnings("unchecked") // A tensor is of its own type.
    private static <S extends IntegerTensor<?, S>> List<Object> hashed(
            Column<?> empty, List<BigInteger> ids, int buckets) {
        Masked<S> column = middle(Masked.of((S) empty).append(ids.toArray()));
        return column.mapValues(present -> present.hashed(buckets)).toList();
    }
}
