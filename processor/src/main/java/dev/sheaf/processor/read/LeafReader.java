package dev.sheaf.processor.read;

import static dev.sheaf.processor.read.Declarations.describe;

import dev.sheaf.processor.model.Primitive;
import dev.sheaf.processor.model.Value;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the innermost type of a component, where its annotations come to rest. */
final class LeafReader {
    private static final Set<String> PLAIN = Set.of(
            "java.util.UUID",
            "java.time.Instant",
            "java.time.LocalDate",
            "java.time.LocalTime",
            "java.time.LocalDateTime",
            "java.time.OffsetDateTime",
            "java.time.OffsetTime",
            "java.time.ZonedDateTime",
            "java.time.Duration",
            "java.time.Period",
            "java.time.Year",
            "java.time.YearMonth",
            "java.time.MonthDay",
            "java.time.ZoneId",
            "java.time.ZoneOffset");

    private final Hints hints;
    private final Site site;
    private final Surroundings surroundings;

    LeafReader(Hints hints, Site site, Surroundings surroundings) {
        this.hints = hints;
        this.site = site;
        this.surroundings = surroundings;
    }

    Optional<Value> read(TypeMirror type) {
        Optional<Primitive> tensorElement = Declarations.tensorElementOf(type);
        if (tensorElement.isPresent()) {
            return hints.has("Tensor")
                    ? Optional.of(TensorReader.read(tensorElement.get(), 0, hints, site))
                    : site.refuse(Fault.TENSOR_UNDECLARED, describe(type));
        }
        if (hints.has("Tensor")) {
            return site.refuse(
                    Fault.TENSOR_TYPE,
                    describe(type),
                    "an array of primitives, such as float[], or a tensor value; other lists take @Ragged");
        }
        Optional<Value> value = classify(type);
        value.ifPresent(found -> checkHintsApply(found, describe(type)));
        return value;
    }

    private Optional<Value> classify(TypeMirror type) {
        if (type.getKind() == TypeKind.ARRAY) {
            return Optional.of(new Value.Binary());
        }
        CategoryReader categories = new CategoryReader(hints, site);
        Optional<Primitive> primitive = Declarations.primitiveOf(type);
        if (primitive.isPresent()) {
            boolean boxed = !type.getKind().isPrimitive();
            return Optional.of(
                    primitive.get() == Primitive.INT && hints.has("Categorical")
                            ? categories.ofCode(boxed)
                            : new Value.Scalar(NumberReader.read(primitive.get(), hints, site), boxed));
        }
        TypeElement element = Declarations.elementOf(type);
        String name = Declarations.qualifiedName(type);
        if (name.equals("java.lang.String")) {
            return Optional.of(hints.has("Categorical") ? categories.ofString() : new Value.Text(hints.missing()));
        }
        if (name.equals("java.math.BigDecimal")) {
            return decimal();
        }
        if (PLAIN.contains(name)) {
            return Optional.of(new Value.Plain(Declarations.nameOf(element)));
        }
        if (element.getKind() == ElementKind.ENUM) {
            surroundings.mention(element, site);
            return Optional.of(categories.ofEnum(element));
        }
        if (element.getKind() == ElementKind.RECORD) {
            surroundings.nest(element, site);
            return Optional.of(new Value.Nested(Declarations.nameOf(element)));
        }
        return site.refuse(Fault.UNSUPPORTED_TYPE, describe(type), substituteFor(name));
    }

    private Optional<Value> decimal() {
        if (!hints.has("Decimal")) {
            return site.refuse(Fault.DECIMAL_UNDECLARED);
        }
        int precision = hints.get("Decimal").number("precision");
        int scale = hints.get("Decimal").number("scale");
        if (precision < 1 || precision > 76 || scale < 0 || scale > precision) {
            site.report(Fault.DECIMAL_RANGE, precision, scale);
        }
        return Optional.of(new Value.Decimal(precision, scale));
    }

    private void checkHintsApply(Value value, String type) {
        boolean number = value instanceof Value.Scalar;
        boolean category = value instanceof Value.EnumCategory
                || value instanceof Value.LabelCategory
                || value instanceof Value.CodeCategory;
        if (hints.has("Categorical") && !category) {
            site.report(Fault.CATEGORY_TYPE, type);
        }
        if (hints.has("Decimal") && !(value instanceof Value.Decimal)) {
            site.report(Fault.DECIMAL_TYPE, type);
        }
        if (hints.has("Unit") && !number) {
            site.report(Fault.UNIT_TYPE, type);
        }
        if (!hints.dtypes().isEmpty() && !number) {
            site.report(Fault.DTYPE, hints.dtypes().get(0), category ? "a category" : type, "dtype on numbers only");
        }
        if (hints.missing() != null && !(number || category || value instanceof Value.Text)) {
            site.report(Fault.MISSING_TYPE, type);
        }
    }

    private static String substituteFor(String name) {
        String simple = name.substring(name.lastIndexOf('.') + 1);
        if (name.startsWith("java.util.") && simple.endsWith("Map")) {
            return "Map";
        }
        if (name.startsWith("java.") && simple.matches(".*(List|Set|Queue|Deque)|Collection|Iterable")) {
            return "List";
        }
        return switch (name) {
            case "java.util.Date", "java.util.Calendar", "java.sql.Timestamp" -> "Instant";
            case "java.sql.Date" -> "LocalDate";
            case "java.math.BigInteger" -> "long, or BigDecimal with @Decimal";
            case "java.nio.ByteBuffer" -> "byte[]";
            case "java.util.OptionalInt", "java.util.OptionalLong", "java.util.OptionalDouble" ->
                "a box, or Optional of one";
            default -> "a primitive, String, byte[], UUID, java.time value, enum, record, List, Map or Optional";
        };
    }
}
