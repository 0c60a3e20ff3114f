package dev.sheaf.column;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TensorType;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Numbers in a physical unit. A plain number is read in that unit, and a column in another unit needs {@link #to}
 * first. Immutable and safe in any thread; {@link Column} says who owns its memory.
 *
 * @param <T> the tensor type of the numbers
 */
public final class QuantityColumn<T extends Column<T>> extends ValueColumn<Number, Number, QuantityColumn<T>> {
    private final TensorType type;

    QuantityColumn(TensorType type, Data data) {
        super(Untyped.adapter(type), data);
        this.type = type;
    }

    /**
     * The numbers in a unit, with no copy.
     *
     * @throws SchemaException if the unit does not parse
     */
    public static <T extends NumberTensor<?, T>> QuantityColumn<T> of(T values, String unit) {
        UnitConversion.between(unit, unit);
        return new QuantityColumn<>(values.tensorType().withUnit(unit), Storage.dataOf(values));
    }

    /** The bare numbers, with no copy. */
    @SuppressWarnings("unchecked") // The dtype decides the class.
    public T values() {
        return (T) tensor();
    }

    private TensorColumn<?, ?, ?> tensor() {
        return Tensors.over(type.withUnit(null), data());
    }

    /** The unit's symbol. */
    public String unit() {
        return Objects.requireNonNull(type.unit());
    }

    /**
     * The same quantities in another unit.
     *
     * @throws SchemaException if the units measure different things
     * @throws BadValueException if an integer does not convert exactly
     */
    public QuantityColumn<T> to(String unit) {
        UnitConversion conversion = UnitConversion.between(unit(), unit);
        TensorColumn<?, ?, ?> numbers = tensor();
        FlatData converted = numbers.located(() -> conversion.apply(numbers.elements(), type.dtype(), type));
        return new QuantityColumn<>(
                type.withUnit(unit), numbers.like(type.dtype(), converted).data());
    }

    /**
     * A function of each number, read in the same unit and type.
     *
     * @throws BadValueException for an integer or its result from 2<sup>53</sup> on, which a {@code double} would round
     */
    public QuantityColumn<T> map(DoubleUnaryOperator function) {
        TensorColumn<?, ?, ?> numbers = tensor();
        DType dtype = type.dtype();
        DoubleUnaryOperator checked =
                dtype.isFloating() ? function : x -> unrounded(function.applyAsDouble(unrounded(x)));
        FlatData mapped = numbers.located(() -> Numbers.mapDoubles(numbers.elements(), dtype, dtype, checked));
        return over(numbers.like(dtype, mapped).data());
    }

    private static double unrounded(double integer) {
        if (Math.abs(integer) >= 0x1p53) {
            throw new BadValueException("expected an integer that a double holds exactly, found about " + integer
                    + "; use values().map, which computes in long");
        }
        return integer;
    }

    @Override
    void encode(@Nullable Object value, DataBuilder out) {
        tensor().encode(value, out);
    }

    /** The numbers, in memory order. */
    @Override
    @SuppressWarnings("unchecked") // A unit stands only on numbers.
    public List<Number> toList() {
        return (List<Number>) tensor().toList();
    }
}
