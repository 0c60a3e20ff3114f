package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Features;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.memory.Bytes;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Finds the type that reads a file with no loss, for reading with no record. Safe in any thread. */
public final class Inference {
    /** A dictionary with more labels than this, and no order, is an open category. */
    static final int MOST_LABELS = 1 << 20;

    private final @Nullable Survey survey;

    /** Whether the survey saw every row, and so can vouch that none holds a null. */
    private final boolean complete;
    /** The fields whose type a look at the data would make more exact. */
    private final Set<Stored> inDoubt = new HashSet<>();

    private Inference(@Nullable Survey survey, boolean complete) {
        this.survey = survey;
        this.complete = complete;
    }

    /**
     * The type of a stream of which only the start can be seen, without the {@link #unsupported} columns. A dictionary is
     * an open category, and a plain fixed-size list whose elements may be null is a list. Only dates in milliseconds are
     * read, since a writer that puts times of day there does so from the start.
     */
    public static StructType typeOfStart(Shard start) {
        return typeOf(start, false);
    }

    /**
     * The type that holds all shards. It reads their dictionaries, for the labels, and their tensors and fixed-size
     * lists, which are tensors unless an element is null.
     */
    public static StructType typeOf(List<Shard> shards) {
        return merge(shards.stream().map(shard -> typeOf(shard, true)).toList());
    }

    /** The type that holds the rows of each of these. */
    public static StructType merge(List<StructType> types) {
        return types.stream().reduce(Merging::structs).orElse(new StructType("row", List.of()));
    }

    private static StructType typeOf(Shard shard, boolean complete) {
        Stored root = Stored.root(shard.source().schema(), shard.name());
        Inference first = new Inference(null, false);
        StructType type = first.root(root, shard.name());
        first.inDoubt.removeIf(field -> !complete && TimeBinder.typeOf(field) == null);
        if (first.inDoubt.isEmpty()) {
            return type;
        }
        boolean ordered = first.inDoubt.stream().anyMatch(Stored::isOrdered);
        Survey survey = new Survey(root, shard.source(), first.inDoubt, ordered ? Integer.MAX_VALUE : MOST_LABELS);
        return new Inference(survey, complete).root(root, shard.name());
    }

    /** The columns that no type can hold, each with the name of the Arrow type that is the cause. */
    public static Map<String, String> unsupported(Schema schema) {
        Map<String, String> found = new LinkedHashMap<>();
        for (Field field : schema.getFields()) {
            Stored column = Stored.bare(field);
            String type = column.unsupported();
            if (type != null) {
                found.put(column.name(), type);
            }
        }
        return found;
    }

    private StructType root(Stored root, String file) {
        try {
            return struct("row", root);
        } catch (Mismatch mismatch) {
            throw new BadFileException(file, mismatch.getMessage() + "; the file is damaged");
        }
    }

    private StructType struct(String name, Stored stored) {
        List<Member> members = new ArrayList<>();
        for (Stored field : stored.children()) {
            if (field.unsupported() == null) {
                members.add(Member.of(field.name(), node(field)));
            }
        }
        return new StructType(name, Merging.withDistinctNames(members));
    }

    private Type node(Stored field) {
        Type type = value(field);
        boolean unlabelled = type instanceof CategoryType && field.classLabels() != null;
        return field.isNullable() || field.isNull() || unlabelled ? NullableType.of(type) : type;
    }

    private Type value(Stored field) {
        if (field.isList() || field.isStruct()) {
            return nested(field);
        }
        Type category = category(field);
        if (category != null) {
            return category;
        }
        DType dtype = field.dtype();
        if (dtype != null) {
            return TensorType.of(dtype).withUnit(field.unit());
        }
        if (field.isBytes()) {
            boolean uuid = field.extension().equals("arrow.uuid")
                    && field.type() instanceof ArrowType.FixedSizeBinary fixed
                    && fixed.getByteWidth() == 16;
            uuid |= field.metadata("sheaf:type").equals("uuid");
            return uuid ? PlainType.UUID : field.isText() ? PlainType.TEXT : PlainType.BINARY;
        }
        TimeType time = TimeBinder.typeOf(field);
        if (time != null) {
            return time.kind() == TimeType.Kind.DATE && time.digits() > 0 ? dateInMillis(field) : time;
        }
        DecimalType decimal = field.decimal();
        if (decimal == null && !field.isNull()) {
            throw new Mismatch("column " + Text.quote(field.name()) + " has no valid type");
        }
        return decimal == null ? PlainType.NOTHING : decimal;
    }

    private Type dateInMillis(Stored field) {
        inDoubt.add(field);
        return survey != null && survey.holdsTimesOfDay(field)
                ? new TimeType(TimeType.Kind.DATE_TIME, 3, null)
                : TimeType.of(TimeType.Kind.DATE);
    }

    private @Nullable Type category(Stored field) {
        List<String> labels = Vocabularies.declared(field);
        if (labels != null && !labels.isEmpty() && new HashSet<>(labels).size() == labels.size()) {
            return new CategoryType(labels, field.isOrdered());
        }
        if (!field.isTextDictionary()) {
            return null;
        }
        inDoubt.add(field);
        return Merging.category(survey == null ? List.of() : survey.labels(field), field.isOrdered());
    }

    private Type nested(Stored field) {
        if (field.isMap() || (field.metadata("sheaf:type").equals("map") && field.holdsPairs())) {
            List<Stored> entry = field.element().children();
            return new MapType(node(entry.get(0)).nonNull(), node(entry.get(1)));
        }
        TensorForm form = formOf(field);
        if (form != null && isTensor(field, form)) {
            List<String> names = form.logicalNames();
            boolean named = !names.contains("") && new HashSet<>(names).size() == names.size();
            return TensorType.of(Objects.requireNonNull(form.element().dtype()), form.logicalShape())
                    .withAxes(named ? names.toArray(String[]::new) : new String[0])
                    .withUnit(form.element().unit());
        }
        if (form != null && form.rank() > 0 && TensorForm.hidesAxes(field)) {
            Type lists = node(form.element());
            for (int axis = 0; axis < form.rank(); axis++) {
                lists = new ListType(lists);
            }
            return lists;
        }
        if (field.isList()) {
            return new ListType(node(field.element()));
        }
        return field.metadata("sheaf:type").equals("zoned") ? PlainType.ZONED : struct(nameOf(field), field);
    }

    /** Hugging Face's media keep their kind in the type's name, so that a copy can declare it again. */
    private static String nameOf(Stored struct) {
        String media = Features.mediaKind(struct.feature());
        boolean fits = struct.children().stream().map(Stored::name).toList().equals(List.of("bytes", "path"));
        return media != null && fits ? media : "struct";
    }

    /** Null where the metadata is unreadable: the field is then read as its storage. */
    private static @Nullable TensorForm formOf(Stored field) {
        try {
            return TensorForm.of(field, -1);
        } catch (Mismatch unreadable) {
            return null;
        }
    }

    private boolean isTensor(Stored field, TensorForm form) {
        Stored element = form.element();
        // Lists around a declared tensor stay lists.
        boolean declaredHere =
                form.declared() && (form.levels().size() == 1 || TensorExtensions.ofNestedLists(field) != null);
        if (element.dtype() == null
                || element.classLabels() != null
                || Shapes.product(form.shape(), 0, form.rank())
                                * element.dtype().bytes()
                        > Bytes.MAX
                || !(declaredHere || (!form.declared() && !form.varies()))) {
            return false;
        }
        if (!mayHoldNulls(field)) {
            return true;
        }
        inDoubt.add(field);
        return (survey == null || !complete)
                ? declaredHere
                : field.children().stream().noneMatch(survey::holdsNulls);
    }

    private static boolean mayHoldNulls(Stored field) {
        return field.children().stream().anyMatch(child -> child.isNullable() || mayHoldNulls(child));
    }
}
