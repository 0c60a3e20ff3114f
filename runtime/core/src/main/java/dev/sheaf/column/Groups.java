package dev.sheaf.column;

import dev.sheaf.adapter.ListAdapter;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Interleave;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Member;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Joins the columns of a record into one model input. Stateless and safe in any thread; for generated code, which names
 * the result's type: a tensor, or {@code Masked} of it if a component is nullable.
 */
@SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The processor has checked the components.
public final class Groups {
    private Groups() {}

    /** Shape (rows, features). */
    public static <C extends Column<C>> C dense(Batch<?, ?> scalars) {
        return (C) join(scalars, false);
    }

    /** Shape (features, rows), row-major. */
    public static <C extends Column<C>> C denseFeatureFirst(Batch<?, ?> scalars) {
        return (C) join(scalars, true);
    }

    private static Column<?> join(Batch<?, ?> scalars, boolean featureFirst) {
        List<Data> features = scalars.struct().children();
        DType dtype = sharedDtype(scalars, Type::nonNull);
        List<Data> values = features.stream().map(NullableData::unwrap).toList();
        Column<?> joined = join(values, dtype, featureFirst);
        if (features.stream().noneMatch(NullableData.class::isInstance)) {
            return joined;
        }
        List<Data> flags = features.stream()
                .<Data>map(
                        data -> (data instanceof NullableData known ? known : new NullableData(null, data)).present())
                .toList();
        return new MaskedElements<>(joined, (BooleanTensor) join(flags, DType.BOOL, featureFirst));
    }

    private static Column<?> join(List<Data> features, DType dtype, boolean featureFirst) {
        int count = features.size();
        int rows = features.get(0).rows();
        return featureFirst
                ? Tensors.shaped(dtype, Order.ROW_MAJOR, new int[] {count, rows}, (FlatData) Data.concat(features))
                : Tensors.shaped(
                        dtype,
                        Order.ROW_MAJOR,
                        new int[] {rows, count},
                        Interleave.of(
                                features.stream().map(FlatData.class::cast).toList()));
    }

    /** The lists as keyed jagged features. A null list has length 0. */
    public static <T extends Column<T>> KeyedJagged<T> keyed(Batch<?, ?> lists) {
        List<Member> members = lists.structType().members();
        DType dtype = sharedDtype(lists, type -> ((ListType) Conform.inMemory(type.nonNull())).element());
        Data all = Data.concat(
                lists.struct().children().stream().map(NullableData::unwrap).toList());
        RaggedColumn<T> joined = new RaggedColumn<>(ListAdapter.of(Untyped.adapter(TensorType.of(dtype))), all);
        return new KeyedJagged<>(members.stream().map(Member::column).toList(), lists.size(), joined, null);
    }

    private static DType sharedDtype(Batch<?, ?> batch, UnaryOperator<Type> elementOf) {
        List<Type> elements = batch.structType().members().stream()
                .map(Member::type)
                .map(elementOf)
                .toList();
        if (elements.get(0) instanceof TensorType first
                && elements.stream()
                        .allMatch(type -> type instanceof TensorType number
                                && number.rank() == 0
                                && number.dtype() == first.dtype())) {
            return first.dtype();
        }
        throw new SchemaException("a group holds numbers of one dtype, not " + batch.structType());
    }
}
