package dev.sheaf.column;

import dev.sheaf.adapter.NullableAdapter;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.NullableData;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A dense group of nullable scalars, in which each element, not each row, may be null. */
final class MaskedElements<C extends Column<C>> extends Masked<C> {
    private final StructColumn parts;

    private MaskedElements(StructColumn parts) {
        super(parts.adapter, parts.data());
        this.parts = parts;
    }

    MaskedElements(Column<?> values, BooleanTensor present) {
        this(StructColumn.of(Map.of("values", values)).with("present", present));
    }

    @Override
    Masked<C> over(Data other) {
        return new MaskedElements<>(parts.over(other));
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
        return (D) tensor.reshape(present().shape());
    }

    /** The elements, in memory order. */
    @Override
    public List<@Nullable Object> toList() {
        return flat().toList();
    }
}
