package dev.sheaf.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Unit conversion against a table of whole numbers. */
class UnitsTest {
    /** The number x of this unit is {@code x * size + zero} of a unit that is small enough for its whole family. */
    private record Scale(String symbol, long size, long zero) {}

    private static final List<List<Scale>> FAMILIES = List.of(
            List.of(
                    new Scale("mm", 1, 0),
                    new Scale("cm", 10, 0),
                    new Scale("m", 1000, 0),
                    new Scale("km", 1_000_000, 0)),
            List.of(
                    new Scale("ms", 1, 0),
                    new Scale("s", 1000, 0),
                    new Scale("min", 60_000, 0),
                    new Scale("h", 3_600_000, 0)),
            List.of(new Scale("km/h", 5, 0), new Scale("m/s", 18, 0), new Scale("km/min", 300, 0)),
            List.of(new Scale("mK", 1, 0), new Scale("K", 1000, 0), new Scale("°C", 1000, 273_150)),
            List.of(
                    new Scale("s", 1, 0),
                    new Scale("min", 60, 0),
                    new Scale("s+120", 1, 120),
                    new Scale("h+2", 3600, 7200)));

    @Property(seed = "1", tries = 400)
    void conversionsMatchTheTable(@ForAll long seed) {
        Random random = new Random(seed);
        List<Scale> family = FAMILIES.get(random.nextInt(FAMILIES.size()));
        Scale from = family.get(random.nextInt(family.size()));
        Scale to = family.get(random.nextInt(family.size()));
        // Multiples of the target's size often convert exactly.
        long step = random.nextBoolean() ? 1 : to.size();
        long[] all = random.longs(2 + random.nextInt(5), -300, 300)
                .map(x -> x * step)
                .toArray();
        LongTensor given = LongTensor.of(all).slice(1, all.length - 1);
        long[] small = Arrays.stream(given.toArray())
                .map(x -> x * from.size() + from.zero() - to.zero())
                .toArray();
        QuantityColumn<DoubleTensor> doubles =
                QuantityColumn.of(given.cast(DoubleTensor.class), from.symbol()).to(to.symbol());
        QuantityColumn<LongTensor> longs = QuantityColumn.of(given, from.symbol());

        assertThat(doubles.unit()).isEqualTo(to.symbol());
        assertThat(doubles.size()).isEqualTo(small.length);
        int inexact = -1;
        for (int row = small.length - 1; row >= 0; row--) {
            double expected = (double) small[row] / (double) to.size();
            assertThat(doubles.values().get(row)).isCloseTo(expected, within(1e-12 + Math.abs(expected) * 1e-14));
            inexact = small[row] % to.size() == 0 ? inexact : row;
        }
        if (inexact < 0) {
            assertThat(longs.to(to.symbol()).values().toArray())
                    .isEqualTo(Arrays.stream(small).map(x -> x / to.size()).toArray());
        } else {
            assertThatThrownBy(() -> longs.to(to.symbol()))
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContaining("row " + inexact);
        }
    }

    @Test
    void aNullIsNoQuantity() {
        Masked<QuantityColumn<IntTensor>> kelvins =
                Masked.of(QuantityColumn.of(IntTensor.of(new int[] {274_150}), "mK"));

        assertThat(kelvins.append(null, 275_150)
                        .mapValues(present -> present.to("°C"))
                        .toList())
                .containsExactly(1, null, 2);
        assertThat(kelvins.with(0, null).mapValues(present -> present.to("°C")).toList())
                .containsExactly((Object) null);
    }

    @Test
    void aWholeNumberIsFoundWhereTheOffsetCancelsAFraction() {
        assertThat(QuantityColumn.of(IntTensor.of(new int[] {-20, 40}), "s+20")
                        .to("min")
                        .toList())
                .containsExactly(0, 1);
        assertThat(QuantityColumn.of(IntTensor.of(new int[] {-7, 3593}), "s+7")
                        .to("h")
                        .toList())
                .containsExactly(0, 1);
        assertThatThrownBy(() ->
                        QuantityColumn.of(LongTensor.of(new long[] {1}), "ym").to("Ym"))
                .isInstanceOf(BadValueException.class);
    }

    @Test
    void aUnitThatDoesNotParseOrConvertIsASchemaError() {
        QuantityColumn<DoubleTensor> metres = QuantityColumn.of(DoubleTensor.of(new double[] {1}), "m");

        for (String symbol : List.of("m*0", "m/0", "m*0.0", "m*1e999", "m^1:2", "", "(m", "m+", "dB", "°C/s", "m·°C")) {
            assertThatThrownBy(() -> metres.to(symbol)).as(symbol).isInstanceOf(SchemaException.class);
            assertThatThrownBy(() -> QuantityColumn.of(metres.values(), symbol).to("m"))
                    .as(symbol)
                    .isInstanceOf(SchemaException.class);
        }
    }

    @Test
    void aUnitThatConvertsToNoOtherIsStillAUnit() {
        assertThat(QuantityColumn.of(IntTensor.of(new int[] {2}), "°C/s")
                        .to("°C/s")
                        .toList())
                .containsExactly(2);
    }

    @Test
    void aFunctionNeverRoundsAnInteger() {
        QuantityColumn<LongTensor> nanos = QuantityColumn.of(LongTensor.of(new long[] {3, (1L << 53) + 1}), "ns");

        assertThat(nanos.slice(0, 1).map(x -> x * 2).toList()).containsExactly(6L);
        assertThatThrownBy(() -> nanos.map(x -> x)).hasMessageContainingAll("row 1", "values().map");
        assertThatThrownBy(() -> nanos.map(x -> x + 0x1p53)).hasMessageContaining("row 0");
    }
}
