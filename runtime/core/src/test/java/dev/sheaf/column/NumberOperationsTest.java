package dev.sheaf.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Data;
import dev.sheaf.type.TensorType;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NumberOperationsTest {
    @Test
    void aPlainNumberIsReadInTheColumnsType() {
        ByteTensor pixels = (ByteTensor) IntTensor.of(new int[] {200}).cast(DType.UINT8);

        assertThat(FloatTensor.of(new float[] {0.1f}).isIn(0.1).toArray()).containsExactly(true);
        assertThat(IntTensor.of(new int[] {1}).append(2.0, 3L).toArray()).containsExactly(1, 2, 3);
        assertThat(pixels.append(255).cast(IntTensor.class).toArray()).containsExactly(200, 255);
        for (Number bad : List.<Number>of(1.5, Double.NaN, 256, -1)) {
            assertThatThrownBy(() -> pixels.append(bad))
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContaining("UINT8");
        }
        assertThatThrownBy(() -> pixels.concat(ByteTensor.of(new byte[1]))).isInstanceOf(SchemaException.class);
    }

    @Property(seed = "1", tries = 300)
    void anIntegerCastIsExactOrRefused(@ForAll long bits, @ForAll DType target) {
        long value = bits >> (bits & 63);
        LongTensor source = LongTensor.of(new long[] {0, value});
        if (target.isFloating()) {
            assertThat(source.cast(DoubleTensor.class).get(1)).isEqualTo((double) value);
            return;
        }
        int room = target == DType.BOOL ? 1 : 8 * target.bytes() - (target.isUnsigned() ? 0 : 1);
        boolean signed = target != DType.BOOL && !target.isUnsigned();
        if (BigInteger.valueOf(value).bitLength() <= room && (signed || value >= 0)) {
            assertThat(source.cast(target).cast(LongTensor.class)).isEqualTo(source);
        } else {
            assertThatThrownBy(() -> source.cast(target)).hasMessageContainingAll("row 1", Long.toString(value));
        }
    }

    @Test
    void aCastRoundsOnce() {
        for (int power = 53; power < 63; power++) {
            long[] pastATie = {(1L << power) + (1L << (power - 24)) + 1, -(1L << power) - (1L << (power - 24)) - 1};
            assertThat(LongTensor.of(pastATie).cast(FloatTensor.class).toArray())
                    .containsExactly((float) pastATie[0], (float) pastATie[1]);
        }
        double pastATie = 1 + 0x1p-11 + 0x1p-40;
        FloatTensor halves = (FloatTensor)
                DoubleTensor.of(new double[] {pastATie, 65519.999}).cast(DType.FLOAT16);

        assertThat(halves.append(pastATie).toArray()).containsExactly(1 + 0x1p-10f, 65504, 1 + 0x1p-10f);
        assertThat(halves.bucketize(pastATie).toArray()).containsExactly(0, 1);
    }

    @Test
    void onlyZeroAndOneAreBooleans() {
        BooleanTensor flags = FloatTensor.of(new float[] {0, 1, 1, 1}, 2, 2).cast(BooleanTensor.class);

        assertThat(flags.not().cast(DoubleTensor.class)).isEqualTo(DoubleTensor.of(new double[] {1, 0, 0, 0}, 2, 2));
        assertThatThrownBy(() -> FloatTensor.of(new float[] {1, 2}).cast(DType.BOOL))
                .hasMessageContainingAll("row 1", "2.0");
    }

    @Test
    void columnsAreEqualEitherWayRound() {
        Data data = Storage.dataOf(IntTensor.of(new int[] {1, 2}));
        TensorType metres = TensorType.of(DType.INT32).withUnit("m");
        Column<?> plain = Storage.wrap(metres, data);
        Column<?> withMissing = Storage.wrap(metres.withMissing("-1"), data);

        assertThat(plain).isEqualTo(withMissing);
        assertThat(withMissing).isEqualTo(plain).isNotEqualTo(Storage.wrap(metres.withUnit("s"), data));
    }

    @Property(seed = "2", tries = 100)
    void preprocessingMatchesAPlainLoop(@ForAll long seed) {
        Random random = new Random(seed);
        int rows = random.nextInt(6);
        double[] all = random.doubles(3 + rows * 3L, 0, 12).toArray();
        double[] x = Arrays.copyOfRange(all, 3, all.length);
        DoubleTensor tensor = DoubleTensor.of(all, rows + 1, 3).slice(1, rows + 1);

        assertThat(tensor.scale(2).shift(-1).clamp(0, 9).log1p())
                .isEqualTo(DoubleTensor.of(
                        Arrays.stream(x)
                                .map(v -> Math.log1p(Math.min(9, Math.max(0, v * 2 - 1))))
                                .toArray(),
                        rows,
                        3));
        assertThat(tensor.bucketize(2, 5, 10))
                .isEqualTo(IntTensor.of(
                        Arrays.stream(x)
                                .mapToInt(v -> (v > 2 ? 1 : 0) + (v > 5 ? 1 : 0) + (v > 10 ? 1 : 0))
                                .toArray(),
                        rows,
                        3));
        assertThat(tensor.where(tensor.atMost(6), -1).toArray())
                .isEqualTo(Arrays.stream(x).map(v -> v <= 6 ? v : -1).toArray());
    }

    @Test
    void arithmeticRefusesWhatTheTypeCannotHold() {
        assertThatThrownBy(() ->
                        IntTensor.of(new int[] {1, 2, 3, 1 << 30}, 2, 2).scale(2))
                .hasMessageContainingAll("row 1", "INT32");
        assertThatThrownBy(() -> LongTensor.of(new long[] {Long.MAX_VALUE}).shift(1))
                .isInstanceOf(BadValueException.class);
        assertThatThrownBy(() -> IntTensor.of(new int[] {1}).scale(0.5)).isInstanceOf(BadValueException.class);
        assertThatThrownBy(() -> FloatTensor.of(new float[] {70_000}).cast(DType.FLOAT16))
                .hasMessageContaining("65504");
        assertThatThrownBy(() -> DoubleTensor.of(new double[] {1e300}).cast(FloatTensor.class))
                .isInstanceOf(BadValueException.class);
    }

    @Test
    void bucketsCountTheBordersBelow() {
        assertThat(IntTensor.of(new int[] {1, 2, 3, 5, 8, 10, 11})
                        .bucketize(2, 5, 10)
                        .toArray())
                .containsExactly(0, 0, 1, 1, 2, 2, 3);
        assertThat(FloatTensor.of(new float[] {0.1f, Float.NaN}).bucketize(0.1).toArray())
                .containsExactly(0, 1);
        assertThat(LongTensor.of(new long[] {1L << 60, (1L << 60) + 1})
                        .bucketize(0x1p60)
                        .toArray())
                .containsExactly(0, 1);
        LongTensor unsigned = (LongTensor) LongTensor.of(new long[0]).cast(DType.UINT64);
        assertThat(unsigned.append(Long.MIN_VALUE, Long.MIN_VALUE + 1, -1L)
                        .bucketize(0x1p63, 0x1p64)
                        .toArray())
                .containsExactly(0, 1, 1);
        assertThatThrownBy(() -> IntTensor.of(new int[1]).bucketize(5, 2)).isInstanceOf(IllegalArgumentException.class);
    }

    /** The expected values come from the Python function in docs/columns.md. */
    @Test
    void hashesNeverChange() {
        assertThat(LongTensor.of(new long[] {1, -1, 1L << 40}).hashed(1000).toArray())
                .containsExactly(789, 67, 568);
        assertThat(IntTensor.of(new int[] {1, -1}).hashed(1000))
                .isEqualTo(LongTensor.of(new long[] {1, -1}).hashed(1000));
        assertThat(StringColumn.of("", "a", "日本語").hashed(1000).toArray()).containsExactly(203, 736, 254);
    }

    @Test
    void nullsAreFilledOrKept() {
        Masked<FloatTensor> x = Masked.of(
                FloatTensor.of(new float[] {1, 2, 3, 4}, 2, 2), BooleanTensor.of(new boolean[] {false, true}));

        assertThat(x.values().toArray()).containsExactly(0, 0, 3, 4);
        assertThat(x.fillNull(-1).toArray()).containsExactly(-1, -1, 3, 4);
        assertThat(x.mapValues(v -> v.map(e -> 12 / e).cast(IntTensor.class))
                        .fillNull(9)
                        .toArray())
                .containsExactly(9, 9, 4, 3);
    }

    @Test
    void quantitiesKeepTheirUnit() {
        QuantityColumn<DoubleTensor> metres = QuantityColumn.of(DoubleTensor.of(new double[] {1, 2}), "m");

        assertThat(metres.append(3.0).to("cm").toList()).containsExactly(100.0, 200.0, 300.0);
        assertThat(metres.map(x -> x + 1).unit()).isEqualTo("m");
        assertThatThrownBy(() -> metres.to("s"))
                .isInstanceOf(SchemaException.class)
                .hasMessageContainingAll("'m'", "'s'");
        assertThatThrownBy(() -> metres.to("no such unit")).isInstanceOf(SchemaException.class);
        assertThatThrownBy(() -> metres.concat(metres.to("cm")))
                .isInstanceOf(SchemaException.class)
                .hasMessageContaining("to(unit)");
        assertThat(QuantityColumn.of(DoubleTensor.of(new double[] {0, 100}), "°C")
                        .to("K")
                        .toList())
                .containsExactly(273.15, 373.15);
        assertThat(QuantityColumn.of(DoubleTensor.of(new double[] {57}), "cm")
                        .to("m")
                        .toList())
                .containsExactly(0.57);
    }

    @Test
    void integersConvertOnlyWhereExact() {
        assertThat(QuantityColumn.of(IntTensor.of(new int[] {36, 0}), "km/h")
                        .to("m/s")
                        .toList())
                .containsExactly(10, 0);
        assertThat(QuantityColumn.of(LongTensor.of(new long[] {(1L << 53) + 1}), "m")
                        .to("cm")
                        .toList())
                .containsExactly(((1L << 53) + 1) * 100);
        assertThatThrownBy(() -> QuantityColumn.of(IntTensor.of(new int[] {100, 150}), "cm")
                        .to("m"))
                .hasMessageContainingAll("row 1", "150", "1.5");
        assertThatThrownBy(() ->
                        QuantityColumn.of(ByteTensor.of(new byte[] {2}), "m").to("cm"))
                .isInstanceOf(BadValueException.class);
    }

    @Property(tries = 500, seed = "11")
    void anIntegerUnitConversionIsExactOrRefused(@ForAll long bits, @ForAll DType dtype, @ForAll boolean finer) {
        if (dtype.isFloating() || dtype == DType.BOOL) {
            return;
        }
        int room = 8 * dtype.bytes() - (dtype.isUnsigned() ? 0 : 1);
        long any = bits >> (64 - Math.min(room + 1, 64)) >> (bits & 3);
        long value = (dtype.isUnsigned() ? any & Long.MAX_VALUE >> Math.max(0, 63 - room) : any) / 5 * 5;
        var lengths = centimetres(LongTensor.of(new long[] {value}).cast(dtype));
        BigInteger given = BigInteger.valueOf(value);
        BigInteger wanted = finer ? given.multiply(BigInteger.TEN) : given.divide(BigInteger.TEN);
        String unit = finer ? "mm" : "dm";

        if (wanted.bitLength() > room || (!finer && value % 10 != 0)) {
            assertThatThrownBy(() -> lengths.to(unit)).isInstanceOf(BadValueException.class);
        } else {
            byte[] found = new byte[dtype.bytes()];
            ((TensorColumn<?, ?, ?>) lengths.to(unit).values()).buffer().get(found);
            byte[] expected = new byte[found.length];
            for (int i = 0; i < expected.length; i++) {
                expected[i] = wanted.shiftRight(8 * i).byteValue();
            }
            assertThat(found).isEqualTo(expected);
        }
    }

    private static QuantityColumn<?> centimetres(Object integers) {
        if (integers instanceof ByteTensor bytes) {
            return QuantityColumn.of(bytes, "cm");
        } else if (integers instanceof ShortTensor shorts) {
            return QuantityColumn.of(shorts, "cm");
        }
        return integers instanceof IntTensor ints
                ? QuantityColumn.of(ints, "cm")
                : QuantityColumn.of((LongTensor) integers, "cm");
    }
}
