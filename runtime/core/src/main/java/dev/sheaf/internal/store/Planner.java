package dev.sheaf.internal.store;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Layout;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Picks the form of each type in one file. */
final class Planner {
    /** Where a field stands, which decides whether it is nullable and whether it can meet a null. */
    enum Place {
        REQUIRED,
        /** Nullable in the schema, and never null. */
        ELEMENT,
        /** Never null itself, but in a record that may be. */
        UNDER_NULL,
        NULLABLE;

        boolean meetsNull() {
            return this == UNDER_NULL || this == NULLABLE;
        }
    }

    private final Layout layout;
    private final boolean parquet;
    private int dictionaries;

    Planner(Layout layout, boolean parquet) {
        this.layout = layout;
        this.parquet = parquet;
    }

    Form plan(String name, Type type, Place place) {
        boolean nullable = place == Place.ELEMENT || place == Place.NULLABLE || layout == Layout.HUGGING_FACE;
        if (type instanceof NullableType optional) {
            return nullable(plan(name, optional.value(), Place.NULLABLE));
        } else if (type instanceof TensorType tensor) {
            // pyarrow cannot read a null fixed-size list from Parquet.
            return new TensorForms(name, nullable, tensor, !(parquet && place.meetsNull())).in(layout);
        } else if (type instanceof CategoryType category) {
            return layout == Layout.HUGGING_FACE
                    ? CategoryForms.plain(name, category)
                    : CategoryForms.dictionary(name, nullable, place.meetsNull(), category, dictionaries++);
        } else if (type instanceof TimeType time) {
            // Parquet's coarsest unit is the millisecond.
            boolean finer = parquet && time.digits() == 0 && time.kind() != TimeType.Kind.DURATION;
            return TimeForms.time(name, nullable, finer ? new TimeType(time.kind(), 3, time.zone()) : time);
        } else if (type instanceof DecimalType decimal) {
            ArrowType stored = new ArrowType.Decimal(decimal.precision(), decimal.scale(), 8 * decimal.width());
            return same(name, nullable, stored);
        } else if (type instanceof ListType list) {
            return list(name, nullable, ArrowType.List.INSTANCE, plan(Fields.ITEM, list.element(), Place.ELEMENT));
        } else if (type instanceof MapType map) {
            return map(name, nullable, map);
        } else if (type instanceof StructType struct) {
            return struct(name, nullable, struct, place.meetsNull() ? Place.UNDER_NULL : Place.REQUIRED);
        }
        return plain(name, nullable, (PlainType) type);
    }

    private Form plain(String name, boolean nullable, PlainType type) {
        return switch (type) {
            case TEXT -> same(name, nullable, ArrowType.Utf8.INSTANCE);
            case BINARY -> same(name, nullable, ArrowType.Binary.INSTANCE);
            case NOTHING -> same(name, true, ArrowType.Null.INSTANCE);
            case UUID -> layout == Layout.HUGGING_FACE ? UuidForms.text(name) : UuidForms.bytes(name, nullable);
            case ZONED -> TimeForms.zoned(name, nullable, layout == Layout.HUGGING_FACE);
        };
    }

    private static Form same(String name, boolean nullable, ArrowType type) {
        return new Form(Fields.of(name, nullable, type), Form.Lowering.SAME);
    }

    private static Form nullable(Form value) {
        Form.Lowering lowering = (rows, context) -> {
            NullableData column = (NullableData) rows;
            if (column.nullCount() == 0) {
                return value.lower(column.values(), context.with(null));
            }
            Data stored = value.lower(column.values(), context.with(column.flags()));
            // A form that makes nulls of its own has counted these among them.
            return stored instanceof NullableData ? stored : column.withValues(stored);
        };
        return new Form(value.field(), lowering, Check.nullable(value.check()));
    }

    private static Form list(String name, boolean nullable, ArrowType type, Form element) {
        Form.Lowering lowering = (rows, context) -> {
            ListData list = ((ListData) rows).rebased();
            return list.withChild(element.lower(list.child(), context.with(null)));
        };
        return new Form(Fields.of(name, nullable, type, element.field()), lowering, Check.elements(element.check()));
    }

    private Form map(String name, boolean nullable, MapType type) {
        if (layout != Layout.HUGGING_FACE) {
            return list(name, nullable, new ArrowType.Map(false), plan("entries", type.entry(), Place.REQUIRED));
        }
        Form entries = plan(name, new ListType(type.entry()), Place.NULLABLE);
        return new Form(Fields.with(entries.field(), Fields.SHEAF_TYPE, "map"), entries.lowering(), entries.check());
    }

    private Form struct(String name, boolean nullable, StructType type, Place inside) {
        List<Form> forms = new ArrayList<>();
        List<Check> checks = new ArrayList<>();
        for (Member member : type.members()) {
            Form form = plan(member.column(), member.type(), inside);
            if (form.check() != null) {
                checks.add(Check.member(forms.size(), member.name(), form.check()));
            }
            forms.add(form);
        }
        Form.Lowering lowering = (rows, context) -> {
            List<Data> stored = new ArrayList<>(forms.size());
            for (int i = 0; i < forms.size(); i++) {
                stored.add(forms.get(i).lower(((StructData) rows).child(i), context));
            }
            return new StructData(rows.rows(), stored);
        };
        Field[] children = forms.stream().map(Form::field).toArray(Field[]::new);
        return new Form(Fields.of(name, nullable, ArrowType.Struct.INSTANCE, children), lowering, Check.all(checks));
    }
}
