package dev.sheaf.cli.source;

import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Decimal;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import dev.sheaf.cli.profile.Lengths;
import dev.sheaf.cli.profile.ListProfile;
import dev.sheaf.cli.profile.MapProfile;
import dev.sheaf.cli.profile.NumberProfile;
import dev.sheaf.cli.profile.Profile;
import dev.sheaf.cli.profile.StructProfile;
import dev.sheaf.column.UnitConversion;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Member;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java type and the annotations that read one column. All annotations speak of its innermost values. */
final class Component {
    private static final int MOST_CONSTANTS = 100;
    private static final int MOST_VALUES = 1000;

    private final SourceFile file;
    private final String name;
    private final Member member;
    private final List<String> annotations = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private @Nullable CategoryType listed;
    private boolean insideList;
    private String type;

    Component(SourceFile file, String name, Member member, Profile values, boolean nullable) {
        this.file = file;
        this.name = name;
        this.member = member;
        // At the top a box says "may be null" by itself.
        type = values instanceof NumberProfile number && number.tensor().rank() == 0 && !number.exceedsLong()
                ? scalar(number, nullable)
                : typeOf(values, nullable);
    }

    int slots() {
        return type.equals("long") || type.equals("double") ? 2 : 1;
    }

    void boxIfWide() {
        type = slots() == 2 ? Identifiers.upperCamel(type) : type;
    }

    /** Whether the record's naming gives the column's name, so that no annotation has to. */
    boolean isNamedBy(boolean snakeCase) {
        return snakeCase
                ? Identifiers.isSnakeCaseOf(member.column(), name)
                : member.column().equals(name);
    }

    /** The text from the first line's indent on. */
    String declare(boolean snakeCase, String indent) {
        List<String> parts = new ArrayList<>();
        StringJoiner column = new StringJoiner(", ");
        if (!isNamedBy(snakeCase)) {
            column.add("name = " + Literals.of(member.column()));
        }
        if (member.optional()) {
            column.add("optional = true");
        }
        if (column.length() > 0) {
            parts.add("@" + file.use(ArrowColumn.class) + "(" + column + ")");
        }
        parts.addAll(annotations);
        if (listed != null) {
            String start =
                    "@" + file.use(Categorical.class) + (listed.ordered() ? "(ordered = true, " : "(") + "values = ";
            List<String> labels = listed.labels().stream().map(Literals::of).toList();
            parts.add(start + SourceFile.braced(labels, indent.length() + start.length() + 1, "", indent) + ")");
        }
        parts.add(type + " " + name);
        String line = String.join(" ", parts);
        return remarks.stream().map(remark -> "// " + remark + "\n" + indent).collect(Collectors.joining())
                + (indent.length() + line.length() < SourceFile.LINE ? line : String.join("\n" + indent, parts));
    }

    private String typeOf(Profile values, boolean nullable) {
        String found = nonNull(values);
        if (!nullable) {
            return found;
        }
        String mark = "@" + file.use(Nullable.class) + " ";
        int brackets = found.endsWith("[]") ? found.indexOf('[') : -1;
        return brackets < 0 ? mark + found : found.substring(0, brackets) + " " + mark + found.substring(brackets);
    }

    private String nonNull(Profile values) {
        Type stored = values.type();
        if (values instanceof NumberProfile number) {
            TensorType tensor = number.tensor();
            return tensor.rank() == 0 ? scalar(number, true) : tensor(tensor, tensor.shape());
        } else if (values instanceof MapProfile map && map.keysAreDistinct() && needsNoAnnotation(map.keys())) {
            return file.use(Map.class) + "<" + nonNull(map.keys()) + ", "
                    + typeOf(map.values(), map.values().nulls() > 0) + ">";
        } else if (values instanceof ListProfile list) {
            return list(list);
        } else if (values instanceof StructProfile struct) {
            return file.recordOf(new Header(file, struct, Map.of()), typeName());
        } else if (stored instanceof CategoryType category) {
            return category(category);
        } else if (stored instanceof DecimalType decimal) {
            return decimal(declarable(decimal));
        } else if (stored instanceof TimeType time) {
            return file.use(
                    switch (time.kind()) {
                        case INSTANT -> Instant.class;
                        case DATE_TIME -> LocalDateTime.class;
                        case DATE -> LocalDate.class;
                        case TIME -> LocalTime.class;
                        case DURATION -> Duration.class;
                    });
        }
        return switch ((PlainType) stored) {
            case TEXT -> "String";
            case BINARY -> "byte[]";
            case UUID -> file.use(UUID.class);
            case ZONED -> file.use(ZonedDateTime.class);
            case NOTHING -> {
                remarks.add("The file has only nulls here, and names no type.");
                yield "String";
            }
        };
    }

    private static boolean needsNoAnnotation(Profile keys) {
        return keys instanceof NumberProfile number
                ? number.tensor().rank() == 0 && number.tensor().unit() == null && !number.exceedsLong()
                : keys.type() == PlainType.TEXT || keys.type() == PlainType.UUID || keys.type() instanceof TimeType;
    }

    private String typeName() {
        String words = Identifiers.upperCamel(member.column());
        return insideList ? Identifiers.singular(words) : words;
    }

    /** A single unsigned number gets the next wider type, in which it is itself. */
    private String scalar(NumberProfile number, boolean boxed) {
        if (number.exceedsLong()) {
            return decimal(new DecimalType(20, 0));
        }
        addUnit(number.tensor());
        String primitive = primitive(
                switch (number.tensor().dtype()) {
                    case UINT8 -> DType.INT16;
                    case UINT16 -> DType.INT32;
                    case UINT32 -> DType.INT64;
                    default -> number.tensor().dtype();
                });
        return !boxed ? primitive : primitive.equals("int") ? "Integer" : Identifiers.upperCamel(primitive);
    }

    private static String primitive(DType dtype) {
        return switch (dtype) {
            case BOOL -> "boolean";
            case INT8, UINT8 -> "byte";
            case INT16, UINT16 -> "short";
            case INT32, UINT32 -> "int";
            case INT64, UINT64 -> "long";
            case FLOAT16, FLOAT32 -> "float";
            case FLOAT64 -> "double";
        };
    }

    /** Lists of numbers with no null inside are a tensor if at most the outer length varies, else ragged arrays. */
    private String list(ListProfile list) {
        List<Integer> shape = new ArrayList<>();
        Profile inner = list;
        while (inner instanceof ListProfile level
                && inner.type() instanceof ListType
                && level.element().nulls() == 0) {
            shape.add(lengthOf(level.lengths()));
            inner = level.element();
        }
        if (inner instanceof NumberProfile number && number.tensor().axes().isEmpty()) {
            TensorType element = number.tensor();
            shape.addAll(element.shape());
            boolean endVaries = shape.get(shape.size() - 1) == Tensor.ANY;
            if (element.rank() == 0 && endVaries) {
                annotate(Ragged.class, dtype(element));
                addUnit(element);
                return primitive(element.dtype()) + "[]".repeat(shape.size());
            }
            if (shape.stream().skip(1).allMatch(length -> length > 0)) {
                return tensor(element, shape);
            }
        }
        insideList = true;
        return file.use(List.class) + "<"
                + typeOf(list.element(), list.element().nulls() > 0) + ">";
    }

    /** One list alone does not show that lengths are equal. */
    private static int lengthOf(Lengths lengths) {
        return lengths.count() < 2 || lengths.varies() || lengths.most() == 0 ? Tensor.ANY : lengths.most();
    }

    private String tensor(TensorType tensor, List<Integer> shape) {
        if (insideList) {
            annotate(Ragged.class, List.of());
        }
        List<String> elements = new ArrayList<>();
        elements.add("shape = " + array(shape.stream().map(length -> length > 0 ? length.toString() : "Tensor.ANY")));
        if (!tensor.axes().isEmpty() && tensor.axes().stream().allMatch(Literals::isUsable)) {
            elements.add("axes = " + array(tensor.axes().stream().map(Literals::of)));
        }
        elements.addAll(dtype(tensor));
        annotate(Tensor.class, elements);
        addUnit(tensor);
        return primitive(tensor.dtype()) + "[]".repeat(shape.size());
    }

    private static String array(Stream<String> items) {
        return items.collect(Collectors.joining(", ", "{", "}"));
    }

    private List<String> dtype(TensorType tensor) {
        DType dtype = tensor.dtype();
        return dtype.isUnsigned() || dtype == DType.FLOAT16
                ? List.of("dtype = " + file.use(DType.class) + "." + dtype)
                : List.of();
    }

    private void addUnit(TensorType number) {
        String unit = number.unit();
        if (unit != null && number.dtype() != DType.BOOL && isKnown(unit)) {
            annotate(Unit.class, List.of(Literals.of(unit)));
        } else if (unit != null) {
            remarks.add("The file gives the unit " + Literals.inComment(unit) + ", which @Unit does not take.");
        }
    }

    private static boolean isKnown(String unit) {
        try {
            UnitConversion.between(unit, unit);
            return !unit.isBlank();
        } catch (SchemaException unknown) {
            return false;
        }
    }

    private String category(CategoryType category) {
        List<String> labels = category.labels();
        List<String> constants = labels.size() > MOST_CONSTANTS ? List.of() : Identifiers.constants(labels);
        if (!constants.isEmpty()) {
            annotate(Categorical.class, category.ordered() ? List.of("ordered = true") : List.of());
            return file.enumOf(constants, typeName());
        }
        if (labels.isEmpty() || labels.size() > MOST_VALUES || !labels.stream().allMatch(Literals::isUsable)) {
            annotate(Categorical.class, List.of());
            if (!labels.isEmpty()) {
                remarks.add("Dataset.vocabulary gives the file's " + labels.size() + " labels.");
            }
        } else {
            listed = category;
        }
        return "String";
    }

    /** The narrowest decimal that holds another, and has a scale from 0 to its precision. */
    static DecimalType declarable(DecimalType decimal) {
        long digits = Math.max((long) decimal.precision() - Math.min(decimal.scale(), 0), decimal.scale());
        return new DecimalType((int) Math.min(digits, Integer.MAX_VALUE), Math.max(decimal.scale(), 0));
    }

    private String decimal(DecimalType decimal) {
        annotate(Decimal.class, List.of("precision = " + decimal.precision(), "scale = " + decimal.scale()));
        return file.use(BigDecimal.class);
    }

    private void annotate(Class<?> annotation, List<String> elements) {
        annotations.add(
                "@" + file.use(annotation) + (elements.isEmpty() ? "" : "(" + String.join(", ", elements) + ")"));
    }
}
