package dev.sheaf.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The shared operations of every kind of column, against a plain list. */
class ValueOperationsTest {
    private static final List<String> LEVELS = List.of("low", "medium", "high");

    @Property(seed = "1", tries = 150)
    void integers(@ForAll long seed) {
        check(
                seed,
                IntTensor.of(new int[0]),
                Comparator.naturalOrder(),
                Integer.MIN_VALUE,
                -1,
                0,
                7,
                Integer.MAX_VALUE);
    }

    @Property(seed = "2", tries = 150)
    void unsignedLongs(@ForAll long seed) {
        check(
                seed,
                (LongTensor) LongTensor.of(new long[0]).cast(DType.UINT64),
                Long::compareUnsigned,
                0L,
                5L,
                -1L,
                Long.MIN_VALUE);
    }

    @Property(seed = "3", tries = 150)
    void floats(@ForAll long seed) {
        check(
                seed,
                FloatTensor.of(new float[0]),
                Comparator.naturalOrder(),
                Float.NEGATIVE_INFINITY,
                -2.5f,
                -1f,
                0f,
                0.1f,
                Float.NaN);
    }

    @Property(seed = "4", tries = 150)
    void nullableStrings(@ForAll long seed) {
        Comparator<String> byCodePoint =
                Comparator.comparing(text -> text.codePoints().toArray(), Arrays::compare);
        check(seed, StringColumn.of().nullable(), byCodePoint, null, "", "x", "x\0", "longer", "\uffff", "😀");
    }

    @Property(seed = "5", tries = 150)
    void orderedCategories(@ForAll long seed) {
        check(
                seed,
                CategoryColumn.of(LEVELS, List.of()).ordered().nullable(),
                Comparator.comparing(LEVELS::indexOf),
                null,
                "high",
                "low",
                "medium");
    }

    @Property(seed = "6", tries = 150)
    void quantities(@ForAll long seed) {
        check(
                seed,
                QuantityColumn.of(DoubleTensor.of(new double[0]), "m"),
                Comparator.naturalOrder(),
                -1.5,
                0.0,
                1e300);
    }

    @Property(seed = "7", tries = 150)
    void nullableNumbers(@ForAll long seed) {
        check(
                seed,
                Masked.of(ShortTensor.of(new short[0])),
                Comparator.naturalOrder(),
                null,
                (short) 0,
                (short) -3,
                (short) 9);
    }

    @SafeVarargs
    private static <I, T extends I, S extends ValueColumn<I, ?, S>> void check(
            long seed, S empty, Comparator<T> order, T... domain) {
        Random random = new Random(seed);
        // A domain of one makes all-null columns.
        int distinct = 1 + random.nextInt(domain.length);
        Supplier<T> value = () -> domain[random.nextInt(distinct)];
        List<T> a = Stream.generate(value).limit(random.nextInt(12)).toList();
        List<T> b = Stream.generate(value).limit(random.nextInt(4)).toList();
        S left = sliced(empty, a, value.get());
        S right = sliced(empty, b, value.get());
        T other = domain[random.nextInt(domain.length)];
        boolean[] keep = new boolean[a.size()];
        for (int row = 0; row < keep.length; row++) {
            keep[row] = random.nextBoolean();
        }
        BooleanTensor mask = BooleanTensor.of(keep);
        List<T> both = Stream.concat(a.stream(), b.stream()).toList();
        List<T> sorted = a.stream().sorted(Comparator.nullsLast(order)).toList();

        assertThat(left.toList()).isEqualTo(a);
        assertThat(left.copy()).isEqualTo(left).hasSameHashCodeAs(left);
        assertThat(left.concat(right).toList()).isEqualTo(both);
        assertThat(left.sorted().toList()).isEqualTo(sorted);
        assertThat(left.unique().toList()).isEqualTo(a.stream().distinct().toList());
        assertThat(left.union(right).toList())
                .isEqualTo(both.stream().distinct().toList());
        Set<T> inRight = new LinkedHashSet<>(b);
        assertThat(left.intersection(right).toList())
                .isEqualTo(a.stream().filter(inRight::contains).distinct().toList());
        assertThat(left.difference(right).toList())
                .isEqualTo(
                        a.stream().filter(x -> !inRight.contains(x)).distinct().toList());
        assertThat(left.isIn(other).toList())
                .isEqualTo(a.stream().map(x -> Objects.equals(x, other)).toList());
        assertThat(left.filter(mask).toList())
                .isEqualTo(rows(a).filter(row -> keep[row]).mapToObj(a::get).toList());
        assertThat(left.where(mask, other).toList())
                .isEqualTo(
                        rows(a).mapToObj(row -> keep[row] ? a.get(row) : other).toList());
        assertThat(left.select(mask, left.sorted()).toList())
                .isEqualTo(rows(a).mapToObj(row -> (keep[row] ? a : sorted).get(row))
                        .toList());
        if (!a.isEmpty()) {
            List<T> replaced = new ArrayList<>(a);
            int row = random.nextInt(a.size());
            replaced.set(row, other);
            assertThat(left.with(row, other).toList()).isEqualTo(replaced);
        }
        if (other != null) {
            Predicate<T> ordered = x -> x != null && !x.equals(Float.NaN) && !other.equals(Float.NaN);
            assertThat(left.lessThan(other).toList())
                    .isEqualTo(a.stream()
                            .map(x -> ordered.test(x) && order.compare(x, other) < 0)
                            .toList());
            assertThat(left.atLeast(other).toList())
                    .isEqualTo(a.stream()
                            .map(x -> ordered.test(x) && order.compare(x, other) >= 0)
                            .toList());
        }
    }

    private static IntStream rows(List<?> list) {
        return IntStream.range(0, list.size());
    }

    /** The values as a slice from the middle of a longer column. */
    private static <I, S extends ValueColumn<I, ?, S>> S sliced(S empty, List<? extends I> values, I outside) {
        S column = empty.append(outside);
        for (I value : values) {
            column = column.append(value);
        }
        return column.append(outside).slice(1, 1 + values.size());
    }

    @Test
    void aCategoryKeepsItsVocabulary() {
        CategoryColumn<String> unordered = CategoryColumn.of(LEVELS, List.of("high", "low"));
        CategoryColumn<String> levels = unordered.ordered();

        assertThat(levels.sorted().toList()).containsExactly("low", "high");
        assertThat(levels.append("medium").labels()).isEqualTo(LEVELS);
        assertThat(levels.append("medium").codes().toArray()).containsExactly(2, 0, 1);
        assertThat(levels.oneHot()).isEqualTo(FloatTensor.of(new float[] {0, 0, 1, 1, 0, 0}, 2, 3));
        assertThatThrownBy(() -> levels.append("urgent"))
                .isInstanceOf(BadValueException.class)
                .hasMessageContainingAll("urgent", "'low', 'medium', 'high'");
        assertThatThrownBy(() -> levels.map(level -> level + "er")).hasMessageContainingAll("row 0", "higher");
        assertThatThrownBy(unordered::sorted)
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining("ordered = true");
        assertThatThrownBy(() -> unordered.lessThan("high")).isInstanceOf(SchemaException.class);
    }

    @Test
    void anotherVocabularyNeedsAConversion() {
        CategoryColumn<String> levels = CategoryColumn.of(LEVELS, List.of("high"));
        CategoryColumn<String> other = CategoryColumn.of(List.of("high", "low"), List.of("low"));

        assertThatThrownBy(() -> levels.concat(other))
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining("toCategoriesOf");
        assertThat(levels.concat(other.toStrings().toCategoriesOf(levels))
                        .codes()
                        .toArray())
                .containsExactly(2, 0);
    }

    @Test
    void aNullCategoryHasNoCode() {
        CategoryColumn<Order> orders = CategoryColumn.of(Order.class, Arrays.asList(null, Order.COLUMN_MAJOR));

        assertThat(orders.codes().toArray()).containsExactly(-1, 1);
        assertThat(orders.oneHot().toArray()).containsExactly(0, 0, 0, 1);
        assertThat(orders.toStrings().toList()).containsExactly(null, "COLUMN_MAJOR");
        assertThat(orders.fillNull("ROW_MAJOR").toList()).containsExactly(Order.ROW_MAJOR, Order.COLUMN_MAJOR);
        assertThatThrownBy(() -> orders.append(DType.BOOL)).isInstanceOf(BadValueException.class);
    }

    @Test
    void stringsStayWhole() {
        BooleanTensor first = BooleanTensor.of(new boolean[] {true, false});

        assertThat(StringColumn.of("a", "b").nullable().where(first, null).toList())
                .containsExactly("a", null);
        assertThatThrownBy(() -> StringColumn.of("a", "b").where(first, null)).isInstanceOf(BadValueException.class);
        assertThat(StringColumn.of("a", "longer", null).map(s -> s).toList()).containsExactly("a", "longer", null);
        assertThat(StringColumn.of("x", "x\0").isIn("x\0").toArray()).containsExactly(false, true);
    }

    @Test
    void openLabelsTakeTheCallersCodes() {
        LabelColumn labels = LabelColumn.of("b", null, "new");
        Vocabulary vocabulary = Vocabulary.of(List.of("a", "b"));

        assertThat(labels.codes(vocabulary, 9).toArray()).containsExactly(1, -1, 9);
        assertThatThrownBy(() -> labels.codes(vocabulary)).hasMessageContainingAll("row 2", "'new'");
    }
}
