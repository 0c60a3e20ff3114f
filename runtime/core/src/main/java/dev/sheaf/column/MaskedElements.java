package dev.sheaf.column;

import dev.sheaf.adapter.NullableAdapter;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A dense group of nullable scalars, in which each element, not each row, may be null. */
final class MaskedElements<C extends Column<C>> extends Masked<C> {
    /** Marks the struct of values and flags, so that it keeps this class within other columns. */
    private static final String NAME = "dense group";

    private final StructColumn parts;

    MaskedElements(StructColumn parts) {
        super(parts.adapter, parts.data());
        this.parts = parts;
    }

    MaskedElements(Column<?> values, BooleanTensor present) {
        this(StructColumn.of(NAME, members((TensorType) values.type()), List.of(values.data(), present.data())));
    }

    private static List<Member> members(TensorType values) {
        return List.of(
                Member.of("values", values), Member.of("present", TensorType.of(DType.BOOL, values.storedShape())));
    }

    /** A file could give a struct the same name, so the members count too. */
    static boolean isTypeOfParts(Type type) {
        return type instanceof StructType struct
                && struct.name().equals(NAME)
                && !struct.members().isEmpty()
                && struct.members().get(0).type() instanceof TensorType values
                && values.layout() == TensorType.Layout.FIXED
                && values.unit() == null
                && struct.members().equals(members(values));
    }

    @Override
    @SuppressWarnings("unchecked") // It was made from a C.
    public C values() {
        return (C) parts.column("values");
    }

    @Override
    public BooleanTensor present() {
        return (BooleanTensor) parts.column("present");
    }

    @Override
    public C fillNull(Object value) {
        return reshaped(flat().fillNull(value));
    }

    @Override
    public <D extends Column<D>> Masked<D> mapValues(Function<? super C, D> function) {
        Column<D> mapped = reshaped(flat().mapValues(function).values());
        return new MaskedElements<>(mapped, present());
    }

    /** One row for each element. */
    private Masked<C> flat() {
        TensorColumn<?, ?, ?> values = ((TensorColumn<?, ?, ?>) values()).reshape();
        return new Masked<>(
                NullableAdapter.of(values.adapter),
                new NullableData(present().elements().values(), values.data()));
    }

    @SuppressWarnings("unchecked") // Reshaping keeps the class.
    private <D extends Column<D>> D reshaped(D elements) {
        if (!(elements instanceof TensorColumn<?, ?, ?> tensor)) {
            throw new SchemaException("a dense group holds a tensor, not " + Storage.typeOf(elements));
        }
        // The function's result is a vector, which may call itself column-major.
        return (D) tensor.toOrder(Order.ROW_MAJOR).reshape(present().shape());
    }

    /** The elements, in memory order. */
    @Override
    public List<@Nullable Object> toList() {
        return flat().toList();
    }
}
