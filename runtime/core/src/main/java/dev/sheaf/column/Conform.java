package dev.sheaf.column;

import dev.sheaf.adapter.TensorRows;
import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Decides whether a column's rows can stand as rows of another type, and gives them that type's layout. */
final class Conform {
    private enum Purpose {
        JOIN,
        /** The target is a component, whose declaration gives the dtype and says if categories are ordered. */
        DECLARE,
        /** Axis names and missing values do not count, so that the answer is the same either way round. */
        COMPARE
    }

    private final Purpose purpose;
    private final String subject;

    private Conform(Purpose purpose, String subject) {
        this.purpose = purpose;
        this.subject = subject;
    }

    private boolean declared() {
        return purpose == Purpose.DECLARE;
    }

    static Data exactly(Type target, Column<?> column) {
        return new Conform(Purpose.JOIN, "the other column").to(target, column.type(), column.data());
    }

    static Data toMember(Member member, Column<?> column) {
        try {
            return new Conform(Purpose.DECLARE, "column " + Text.quote(member.name()))
                    .to(member.type(), column.type(), column.data());
        } catch (BadValueException e) {
            throw e.within(member.name());
        }
    }

    static boolean alike(Type target, Type source) {
        try {
            new Conform(Purpose.COMPARE, "").to(target, source, source.empty());
            return true;
        } catch (SchemaException e) {
            return false;
        }
    }

    /** A tensor whose first stored axis varies lies in memory as a list, and so does a map. */
    static Type inMemory(Type type) {
        if (type instanceof TensorType tensor && tensor.layout() == TensorType.Layout.RAGGED) {
            return new ListType(tensor.slice());
        }
        return type instanceof MapType map ? new ListType(map.entry()) : type;
    }

    static boolean sameJavaType(DType left, DType right) {
        return Untyped.element(left).boxClass() == Untyped.element(right).boxClass();
    }

    /**
     * Elements in a component's dtype, of the same Java type. Java's signed types stand for unsigned ones bit for bit.
     */
    static FlatData stored(FlatData elements, DType from, DType to) {
        return to.isUnsigned() ? elements : Numbers.cast(elements, from, to);
    }

    private Data to(Type wanted, Type given, Data data) {
        Type target = inMemory(wanted);
        Type source = inMemory(given);
        if (target instanceof NullableType) {
            Data values = to(target.nonNull(), source.nonNull(), NullableData.unwrap(data));
            return data instanceof NullableData nullable ? nullable.withValues(values) : new NullableData(null, values);
        } else if (data instanceof NullableData nullable) {
            Data values = to(target, source.nonNull(), nullable.values());
            for (int row = 0; row < data.rows(); row++) {
                if (!nullable.isPresent(row)) {
                    throw new BadValueException("expected a value, found null; use fillNull first").at("", row);
                }
            }
            return values;
        } else if (target instanceof ListType list && source instanceof ListType other) {
            ListData lists = ((ListData) data).rebased();
            return lists.withChild(to(list.element(), other.element(), lists.child()));
        } else if (target instanceof TensorType tensor && source instanceof TensorType other) {
            return tensor(tensor, other, data);
        } else if (target instanceof StructType struct && source instanceof StructType other) {
            return struct(struct, other, (StructData) data);
        } else if (target instanceof CategoryType category && source instanceof CategoryType other) {
            if (category.labels().equals(other.labels()) && (declared() || category.ordered() == other.ordered())) {
                return data;
            }
            throw mismatch(target, source, "; convert it with toStrings().toCategoriesOf(column)");
        } else if (target.equals(source)
                || (target instanceof TimeType time
                        && source instanceof TimeType other
                        && declared()
                        && time.kind() == other.kind())) {
            return data;
        }
        throw mismatch(target, source, "");
    }

    private Data struct(StructType target, StructType source, StructData data) {
        if (target.equals(source)) {
            return data;
        }
        if (!names(target).equals(names(source))) {
            throw mismatch(target, source, "");
        }
        List<Data> children = new ArrayList<>();
        for (int i = 0; i < target.members().size(); i++) {
            children.add(
                    to(target.members().get(i).type(), source.members().get(i).type(), data.child(i)));
        }
        return new StructData(data.rows(), children);
    }

    private static List<String> names(StructType type) {
        return type.members().stream().map(Member::name).toList();
    }

    private Data tensor(TensorType target, TensorType source, Data data) {
        if (!Objects.equals(target.unit(), source.unit())) {
            throw mismatch(target, source, "; convert it with to(unit), or give it a unit with QuantityColumn.of");
        } else if (target.rank() > 0 && source.rank() > 0 && target.order() != source.order()) {
            throw mismatch(
                    target,
                    source,
                    ": the rows of a " + source.order() + " tensor run along its other end."
                            + " Use reversed() to flip its axes with no copy, or toOrder(Order." + target.order()
                            + ") to keep its shape and indexes");
        } else if (declared() ? !sameJavaType(target.dtype(), source.dtype()) : target.dtype() != source.dtype()) {
            throw mismatch(target, source, "; convert it with cast");
        } else if (purpose != Purpose.COMPARE
                && !target.axes().isEmpty()
                && !source.axes().isEmpty()
                && !target.axes().equals(source.axes())) {
            throw mismatch(
                    target, source, ", with the axes " + Text.list(source.axes()) + " for " + Text.list(target.axes()));
        } else if (purpose == Purpose.JOIN
                && !Objects.equals(target.missing(), source.missing())
                && source.missing() != null) {
            throw mismatch(target, source, ", in which " + Text.quote(source.missing()) + " stands for null");
        }
        if (target.layout() == TensorType.Layout.VARYING
                && source.layout() == TensorType.Layout.VARYING
                && target.rank() == source.rank()) {
            return varying(target, source, (StructData) data);
        } else if (!target.shape().equals(source.shape())) {
            throw mismatch(target, source, "");
        }
        return elements(target, source, (FlatData) data);
    }

    private static Data varying(TensorType target, TensorType source, StructData data) {
        TensorRows rows = TensorRows.of(target);
        for (int row = 0; row < data.rows() && !target.shape().equals(source.shape()); row++) {
            int[] shape = rows.shape(data, row);
            try {
                // All zeros is the blank under a null.
                if (Arrays.stream(shape).anyMatch(length -> length != 0)) {
                    rows.check(shape);
                }
            } catch (BadValueException e) {
                throw e.at("", row);
            }
        }
        ListData lists = ((ListData) data.child(0)).rebased();
        Data elements = elements(target.withStoredShape(), source.withStoredShape(), (FlatData) lists.child());
        return new StructData(data.rows(), List.of(lists.withChild(elements), data.child(1)));
    }

    private static Data elements(TensorType target, TensorType source, FlatData data) {
        if (target.dtype() == source.dtype()) {
            return data;
        }
        TensorColumn<?, ?, ?> tensor = Tensors.over(source, data);
        FlatData stored = tensor.located(() -> stored(tensor.elements(), source.dtype(), target.dtype()));
        return tensor.like(target.dtype(), stored).data();
    }

    private SchemaException mismatch(Type target, Type source, String more) {
        return new SchemaException(subject + ": expected rows of " + target + ", found " + source + more);
    }
}
