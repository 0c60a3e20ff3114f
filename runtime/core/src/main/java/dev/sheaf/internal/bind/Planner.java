package dev.sheaf.internal.bind;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.Member;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.pojo.ArrowType;

/** Picks the binder for each pair of a wanted type and a stored field, and gathers the mismatches. */
final class Planner {
    private final boolean roundFloats;
    private final List<String> problems = new ArrayList<>();

    Planner(boolean roundFloats) {
        this.roundFloats = roundFloats;
    }

    List<String> problems() {
        return problems;
    }

    /** Each member that does not fit adds to {@link #problems()}. The prefix is the path to the struct's fields. */
    StructBinder struct(StructType wanted, Stored stored, String prefix) {
        Matching matching = new Matching(wanted, stored);
        List<StructBinder.Child> children = new ArrayList<>();
        for (int i = 0; i < wanted.members().size(); i++) {
            Member member = wanted.members().get(i);
            try {
                int field = matching.fieldOf(i);
                children.add(
                        field == Matching.ABSENT
                                ? new StructBinder.Child(field, member.column(), NullBinder.absent(member.type()))
                                : child(member.type(), stored, field, prefix));
            } catch (Mismatch mismatch) {
                String component = member.name().equals(member.column()) ? "" : " for " + Text.quote(member.name());
                problems.add(
                        "column " + Text.quote(prefix + member.column()) + component + ": " + mismatch.getMessage());
            }
        }
        return new StructBinder(children);
    }

    private StructBinder.Child child(Type wanted, Stored parent, int field, String prefix) {
        Stored stored = parent.children().get(field);
        String path = prefix + stored.name();
        Binder binder;
        try {
            binder = node(wanted, stored, path);
        } catch (Mismatch mismatch) {
            String unsupported = stored.unsupported();
            problems.add("column " + Text.quote(path) + ": expected " + wanted.nonNull() + ", found "
                    + TensorForm.describe(stored) + "; "
                    + (unsupported == null
                            ? mismatch.getMessage()
                            : "Sheaf cannot read the type " + unsupported + ", so leave the column out of the record"));
            binder = (values, live) -> values;
        }
        return new StructBinder.Child(field, stored.name(), binder);
    }

    private Binder node(Type wanted, Stored stored, String path) {
        return new NullBinder(wanted, value(wanted.nonNull(), stored, path));
    }

    private Binder value(Type wanted, Stored stored, String path) {
        if (stored.isNull()) {
            return (values, live) -> Blanks.of(wanted, values.rows());
        }
        if (wanted instanceof TensorType tensor) {
            return tensor(tensor, stored, path);
        }
        if (wanted instanceof ListType list) {
            return list(list, stored, path);
        }
        if (wanted instanceof MapType map) {
            return list(new ListType(map.entry()), stored, path);
        }
        if (wanted instanceof StructType struct && stored.isStruct()) {
            return struct(struct, stored, path + ".");
        }
        if (wanted instanceof CategoryType category) {
            return category.isOpen() ? TextBinders.text(stored) : CategoryBinder.plan(category, stored);
        }
        if (wanted instanceof TimeType time) {
            return TimeBinder.plan(time, stored);
        }
        if (wanted instanceof DecimalType decimal) {
            return DecimalBinder.plan(decimal, stored);
        }
        if (wanted instanceof PlainType plain) {
            return switch (plain) {
                case TEXT -> TextBinders.text(stored);
                case BINARY -> TextBinders.binary(stored);
                case UUID -> TextBinders.uuid(stored);
                case ZONED -> zoned(stored, path);
                case NOTHING -> throw Mismatch.unrelated();
            };
        }
        throw Mismatch.unrelated();
    }

    private Binder tensor(TensorType wanted, Stored stored, String path) {
        if (wanted.rank() == 0 && !stored.isList() && !stored.isStruct()) {
            return stored.isTextDictionary()
                    ? RawCodeBinder.plan(wanted)
                    : NumberBinder.plan(wanted, stored, roundFloats);
        }
        TensorForm form = TensorForm.of(stored, wanted.rank());
        if (form.levels().isEmpty()) {
            throw Mismatch.unrelated();
        }
        return new TensorBinder(wanted, stored, form, node(wanted.withStoredShape(), form.element(), path));
    }

    private Binder list(ListType wanted, Stored stored, String path) {
        if (TensorForm.hidesAxes(stored)) {
            return UnfoldingBinder.plan(wanted, stored, nested -> list(wanted, nested, path));
        }
        if (!stored.isList()) {
            throw Mismatch.unrelated();
        }
        if (stored.isMap()
                && wanted.element().nonNull() instanceof StructType entry
                && entry.members().stream().map(Member::column).toList().equals(List.of("key", "value"))) {
            return new ListBinder(new NullBinder(wanted.element(), entries(entry, stored, path)));
        }
        return new ListBinder(node(wanted.element(), stored.element(), path + "[]"));
    }

    /** The names of a map's two fields are free, so their places decide. */
    private Binder entries(StructType wanted, Stored map, String path) {
        return new StructBinder(IntStream.range(0, 2)
                .mapToObj(i -> child(wanted.members().get(i).type(), map.element(), i, path + "[]."))
                .toList());
    }

    private Binder zoned(Stored stored, String path) {
        TimeType instant = TimeType.of(TimeType.Kind.INSTANT);
        if (stored.isStruct()) {
            List<Member> parts = List.of(Member.of("instant", instant), Member.of("zone", PlainType.TEXT));
            return struct(new StructType("zoned", parts), stored, path + ".");
        }
        Binder instants = TimeBinder.plan(instant, stored);
        String zone = ((ArrowType.Timestamp) stored.type()).getTimezone();
        Data id;
        try {
            id = Utf8.of(List.of(ZoneId.of(zone).getId()));
        } catch (DateTimeException e) {
            throw new Mismatch("this Java does not know the time zone " + Text.quote(zone) + "; read it as an Instant");
        }
        return (values, live) -> {
            int[] picked = new int[values.rows()];
            Arrays.setAll(picked, row -> Masks.has(live, row) ? 0 : -1);
            return new StructData(values.rows(), List.of(instants.bind(values, live), id.take(picked)));
        };
    }
}
