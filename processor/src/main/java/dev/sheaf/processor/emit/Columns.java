package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.JavaType;
import dev.sheaf.processor.model.Numbers;
import dev.sheaf.processor.model.RecordModel;
import dev.sheaf.processor.model.Value;
import dev.sheaf.processor.model.Value.Tensor;
import java.util.List;
import java.util.Optional;

/** Says which class of column a batch gives for a value. It mirrors the runtime's choice. */
final class Columns {
    private Columns() {}

    static JavaType of(Value value) {
        if (value instanceof Value.Scalar scalar) {
            return of(scalar.numbers());
        } else if (value instanceof Tensor tensor) {
            int lastVarying = tensor.storedShape().lastIndexOf(Tensor.ANY);
            return lastVarying < 0
                    ? of(tensor.numbers())
                    : generic(lastVarying == 0 ? "RaggedColumn" : "VaryingTensorColumn", of(tensor.numbers()));
        } else if (value instanceof Value.Sequence sequence) {
            return generic("RaggedColumn", of(sequence.element()));
        } else if (value instanceof Value.MapOf) {
            return generic("RaggedColumn", Api.column("StructColumn"));
        } else if (value instanceof Value.Nested nested) {
            return RecordModel.batchOf(nested.javaType());
        } else if (value instanceof Value.Maybe maybe) {
            return holdingNulls(maybe.value()).orElseGet(() -> generic("Masked", of(maybe.value())));
        }
        return holdingNulls(value).orElseThrow();
    }

    private static JavaType of(Numbers numbers) {
        ClassName tensor = numbers.primitive().tensor();
        return numbers.unit() == null ? tensor : generic("QuantityColumn", tensor);
    }

    /** The column of a value, if it is one that holds its own nulls. */
    private static Optional<JavaType> holdingNulls(Value value) {
        if (value instanceof Value.Text) {
            return Optional.of(Api.column("StringColumn"));
        } else if (value instanceof Value.LabelCategory category
                && category.labels().isEmpty()) {
            return Optional.of(Api.column("LabelColumn"));
        } else if (value instanceof Value.LabelCategory || value instanceof Value.CodeCategory) {
            return Optional.of(generic("CategoryColumn", ClassName.of(String.class)));
        } else if (value instanceof Value.EnumCategory) {
            return Optional.of(generic("CategoryColumn", value.javaType()));
        } else if (value instanceof Value.Plain || value instanceof Value.Binary || value instanceof Value.Decimal) {
            return Optional.of(generic("ObjectColumn", value.javaType()));
        }
        return Optional.empty();
    }

    /** The result of {@code dense()}, if the components are all scalars of one type. */
    static Optional<JavaType> dense(RecordModel model) {
        boolean nullable = model.components().stream().anyMatch(component -> component.value() instanceof Value.Maybe);
        return commonTensor(presentValues(model)).map(tensor -> nullable ? generic("Masked", tensor) : tensor);
    }

    /** The result of {@code keyed()}, if the components are all lists of scalars of one type. */
    static Optional<JavaType> keyed(RecordModel model) {
        List<Value> values = presentValues(model);
        if (!values.stream().allMatch(Value.Sequence.class::isInstance)) {
            return Optional.empty();
        }
        List<Value> elements =
                values.stream().map(value -> ((Value.Sequence) value).element()).toList();
        return commonTensor(elements).map(tensor -> generic("KeyedJagged", tensor));
    }

    private static List<Value> presentValues(RecordModel model) {
        return model.components().stream()
                .map(component -> component.value() instanceof Value.Maybe maybe ? maybe.value() : component.value())
                .toList();
    }

    private static Optional<JavaType> commonTensor(List<Value> values) {
        if (!values.stream().allMatch(Value.Scalar.class::isInstance)) {
            return Optional.empty();
        }
        List<Numbers> all =
                values.stream().map(value -> ((Value.Scalar) value).numbers()).toList();
        Numbers first = all.get(0);
        boolean alike =
                all.stream().allMatch(next -> next.primitive() == first.primitive() && next.dtype() == first.dtype());
        return alike ? Optional.of(first.primitive().tensor()) : Optional.empty();
    }

    private static JavaType generic(String column, JavaType argument) {
        return Api.column(column).with(argument);
    }
}
