package dev.sheaf.column;

import dev.sheaf.adapter.ListAdapter;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.Transpose;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Member;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.util.List;

/**
 * Joins the columns of a record into one model input. Stateless and safe in any thread; for generated code, which names the result's type: a
 * tensor, or {@code Masked} of it if a component is nullable.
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
        Type first = scalars.structType().members().get(0).type().nonNull();
        List<Data> values = features.stream().map(NullableData::unwrap).toList();
        Column<?> joined = join(values, ((TensorType) first).dtype(), featureFirst);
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
        FlatData joined = (FlatData) Data.concat(features);
        if (featureFirst) {
            return Tensors.shaped(dtype, Order.ROW_MAJOR, new int[] {count, rows}, joined);
        }
        FlatData turned = Transpose.reversing(dtype.bytes(), count, rows)
                .eachRow(joined.reshape(1, joined.values().limit()));
        return Tensors.shaped(dtype, Order.ROW_MAJOR, new int[] {rows, count}, turned);
    }

    /** The lists as keyed jagged features. A null list has length 0. */
    public static <T extends Column<T>> KeyedJagged<T> keyed(Batch<?, ?> lists) {
        List<Member> members = lists.structType().members();
        DType dtype = elementOf(members.get(0)).dtype();
        for (Member member : members) {
            if (elementOf(member).dtype() != dtype) {
                throw new SchemaException("keyed features share one dtype, but " + Text.quote(member.name()) + " has "
                        + elementOf(member).dtype() + ", not " + dtype);
            }
        }
        Data all = Data.concat(
                lists.struct().children().stream().map(NullableData::unwrap).toList());
        RaggedColumn<T> joined = new RaggedColumn<>(ListAdapter.of(Untyped.adapter(TensorType.of(dtype))), all);
        return new KeyedJagged<>(members.stream().map(Member::column).toList(), lists.size(), joined, null);
    }

    private static TensorType elementOf(Member member) {
        return (TensorType) ((ListType) Conform.inMemory(member.type().nonNull())).element();
    }
}
