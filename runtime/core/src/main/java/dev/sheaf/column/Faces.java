package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.ConvertedAdapter;
import dev.sheaf.adapter.ListAdapter;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;

/** Chooses the class of column for an adapter. */
final class Faces {
    private Faces() {}

    static Column<?> of(Adapter<?> adapter, Data data) {
        Adapter<?> value = valueOf(adapter);
        Type type = value.type();
        if (value instanceof ConvertedAdapter) {
            return new ObjectColumn<>(adapter, data);
        } else if (type == PlainType.TEXT) {
            return new StringColumn(adapter, data);
        } else if (type instanceof CategoryType category) {
            return category.isOpen() ? new LabelColumn(adapter, data) : new CategoryColumn<>(adapter, data);
        } else if (type instanceof PlainType || type instanceof TimeType || type instanceof DecimalType) {
            return new ObjectColumn<>(adapter, data);
        } else if (adapter.type() instanceof NullableType) {
            return new Masked<>(adapter, data);
        } else if (type instanceof TensorType tensor) {
            return ofTensor(tensor, data);
        } else if (MaskedElements.isTypeOfParts(type)) {
            return new MaskedElements<>(StructColumn.mapping((StructType) type).wrap((StructData) data));
        } else if (adapter instanceof RowMapping<?, ?> mapping) {
            return (Column<?>) mapping.wrap((StructData) data);
        } else if (type instanceof StructType struct) {
            return StructColumn.mapping(struct).wrap((StructData) data);
        }
        return new RaggedColumn<>(adapter, data);
    }

    /** The adapter of the values that are not null. */
    static Adapter<?> valueOf(Adapter<?> adapter) {
        return adapter.type() instanceof NullableType ? adapter.inner() : adapter;
    }

    static Column<?> ofTensor(TensorType type, Data data) {
        return switch (type.layout()) {
            case FIXED -> type.unit() == null ? Tensors.over(type, data) : new QuantityColumn<>(type, data);
            case RAGGED -> new RaggedColumn<>(ListAdapter.of(Untyped.adapter(type.slice())), data);
            case VARYING -> new VaryingTensorColumn<>(type, data);
        };
    }
}
