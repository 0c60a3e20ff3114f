package dev.sheaf.internal.bind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds every pair of number types against exact arithmetic. */
class NumberCastTest {
    private static final List<DType> TYPES =
            Arrays.stream(DType.values()).filter(type -> type != DType.BOOL).toList();

    private static FlatData one(DType type, long bits) {
        return new FlatData(1, type.bytes(), Bytes.allocate(8).putLong(0, bits));
    }

    private static double half(int bits) {
        int exponent = (bits >> 10) & 31;
        int fraction = bits & 1023;
        double size = exponent == 31
                ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
                : Math.scalb((double) (exponent == 0 ? fraction : fraction + 1024), Math.max(exponent, 1) - 25);
        return (bits & 0x8000) == 0 ? size : -size;
    }

    /** A BigDecimal, or a Double that is not finite. */
    private static Object exact(DType type, FlatData data) {
        ByteBuffer bytes = data.values();
        if (type.isFloating()) {
            double value = type == DType.FLOAT16
                    ? half(bytes.getShort(0))
                    : type == DType.FLOAT32 ? bytes.getFloat(0) : bytes.getDouble(0);
            return Double.isFinite(value) ? new BigDecimal(value).stripTrailingZeros() : (Object) value;
        }
        byte[] big = new byte[type.bytes()];
        for (int i = 0; i < big.length; i++) {
            big[i] = bytes.get(big.length - 1 - i);
        }
        return new BigDecimal(type.isUnsigned() ? new BigInteger(1, big) : new BigInteger(big)).stripTrailingZeros();
    }

    private static boolean holds(DType type, Object value, Set<Object> halves) {
        if (!(value instanceof BigDecimal number)) {
            return type.isFloating();
        }
        if (type == DType.FLOAT16) {
            return halves.contains(number);
        }
        if (type.isFloating()) {
            double near = type == DType.FLOAT32 ? number.floatValue() : number.doubleValue();
            return Double.isFinite(near) && new BigDecimal(near).compareTo(number) == 0;
        }
        int bits = number.toBigInteger().bitLength();
        return number.scale() <= 0
                && (type.isUnsigned() ? number.signum() >= 0 && bits <= 8 * type.bytes() : bits < 8 * type.bytes());
    }

    private static List<Long> samples(DType type, Random random) {
        List<Long> bits = new ArrayList<>();
        for (int power = 0; power <= 64; power++) {
            for (int sign : new int[] {1, -1}) {
                for (int step = -1; step <= 1; step++) {
                    double edge = sign * Math.scalb(1.0, power);
                    bits.add(
                            switch (type) {
                                case FLOAT64 -> Double.doubleToLongBits(edge) + step;
                                case FLOAT32 -> (long) Float.floatToIntBits((float) edge) + step;
                                case FLOAT16 -> sign * ((long) power << 10) + step;
                                default -> sign * (1L << power) + step;
                            });
                }
            }
        }
        random.longs(40).forEach(bits::add);
        return bits;
    }

    @Test
    void aValueConvertsExactlyWhenTheTargetHoldsIt() {
        Set<Object> halves = IntStream.range(0, 1 << 16)
                .mapToObj(bits -> exact(DType.FLOAT16, one(DType.FLOAT16, bits)))
                .collect(Collectors.toSet());
        Random random = new Random(1);
        for (DType from : TYPES) {
            for (long bits : samples(from, random)) {
                FlatData stored = one(from, bits);
                Object value = exact(from, stored);
                for (DType to : TYPES) {
                    NumberCast numbers = new NumberCast(from, to, false);
                    Supplier<String> name = () -> value + " from " + from + " to " + to;
                    if (holds(to, value, halves)) {
                        assertEquals(value, exact(to, numbers.convert(stored)), name);
                    } else {
                        assertThrows(Fault.class, () -> numbers.convert(stored), name);
                    }
                }
            }
        }
    }

    @Test
    void roundingTakesTheNearestHalfInOneStep() {
        NumberCast numbers = new NumberCast(DType.FLOAT64, DType.FLOAT16, true);
        for (int bits = 0; bits < 0x7bff; bits += 7) {
            double middle = (half(bits) + half(bits + 1)) / 2;
            double[] given = {Math.nextDown(middle), middle, Math.nextUp(middle)};
            int[] nearest = {bits, bits + (bits & 1), bits + 1};
            for (int i = 0; i < 3; i++) {
                FlatData rounded = numbers.convert(one(DType.FLOAT64, Double.doubleToLongBits(given[i])));
                assertEquals(nearest[i], rounded.values().getShort(0));
            }
        }
    }

    @Test
    void roundingNeverOverflowsOrMakesAnInteger() {
        for (DType to : List.of(DType.FLOAT16, DType.FLOAT32)) {
            assertThrows(
                    Fault.class,
                    () -> new NumberCast(DType.FLOAT64, to, true)
                            .convert(one(DType.FLOAT64, Double.doubleToLongBits(1e300))));
        }
        assertThrows(
                Fault.class,
                () -> new NumberCast(DType.FLOAT64, DType.INT32, true)
                        .convert(one(DType.FLOAT64, Double.doubleToLongBits(1.5))));
    }

    @Test
    void aFaultPastTheFirstBlockHasItsIndex() {
        FlatData bytes = FlatData.allocate(5000, 1);
        bytes.values().put(3333, (byte) 200);
        Fault fault = assertThrows(Fault.class, () -> new NumberCast(DType.UINT8, DType.INT8, false).convert(bytes));
        assertEquals(3333, fault.row());
        assertTrue(
                fault.error().getMessage().matches(".*found 200.*dtype = UINT8.*"),
                fault.error().getMessage());
    }
}
