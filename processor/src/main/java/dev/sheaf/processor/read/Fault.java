package dev.sheaf.processor.read;

import java.util.Locale;

/** The catalogue of compile errors. Each gives the fault and then the fix. Tags are stable: people search for them. */
public enum Fault {
    OUTSIDE_RECORD("@%s stands outside a record's header", "Put it on a component of a record"),
    NOT_A_RECORD("@ArrowRecord stands on a type that is not a record", "Declare the type as a record"),
    EMPTY_RECORD("the record has no components, so there is nothing to store", "Add a component"),
    GENERIC_TYPE("%s has type parameters, so its columns have no fixed type", "Use a record with concrete types"),
    PRIVATE_TYPE("generated code in the record's package cannot see %s", "Make it %s"),
    RECURSIVE_TYPE(
            "%s contains itself, and an Arrow schema cannot",
            "Store the nodes in a list, and refer to them by their index"),
    NAME_CLASH("the name of the generated class %s is taken by %s", "Rename one of the two"),
    DUPLICATE_COLUMN("the column name %s is taken by %s", "Give one of them another with @ArrowColumn(name = ...)"),
    BAD_TEXT("%s holds half of a surrogate pair, which UTF-8 cannot store", "Remove or complete it"),

    UNSUPPORTED_TYPE("%s cannot be stored", "Use %s"),
    UNRESOLVED_TYPE("%s cannot be resolved", "Check the import, the class path and any processor that generates it"),
    RAW_TYPE("%s is a raw type", "Give it type arguments"),
    WILDCARD_TYPE("the wildcard %s does not say what to read back", "Name the type itself"),
    BARE_ARRAY(
            "%s does not say whether its length is fixed",
            "Add @Tensor(shape = ...) for a fixed shape, or @Ragged for a length that varies"),
    UNMARKED_RECORD("the record %s has no Sheaf annotation, so no code is generated for it", "Add @ArrowRecord to it"),
    UNPROCESSED_RECORD(
            "%s was compiled without Sheaf's processor, so %s is missing",
            "Add sheaf-processor to the build that compiles it"),
    MAP_KEY("a map's key cannot be %s", "Use a key that is never null and is compared by value, such as String"),
    NULLABLE_PRIMITIVE("@Nullable stands on %s, which cannot be null", "Use %s, or @ArrowColumn(missing = ...)"),
    NULLABLE_ELEMENTS(
            "@Nullable marks the elements of %s, which cannot be null",
            "Write %s for an array that may be null, or use @ArrowColumn(missing = ...) for elements"),
    NESTED_NULL("%s can be absent in two ways, and a file has one null", "Keep one Optional or one @Nullable"),

    TENSOR_TYPE("@Tensor cannot stand on %s", "Use %s"),
    TENSOR_UNDECLARED("%s does not say its shape", "Add @Tensor(shape = ...), with Tensor.ANY for an axis that varies"),
    TENSOR_RANK("the shape has rank %s, but %s has depth %s", "Use %s, or change the shape"),
    SHAPE_EMPTY("the shape has no axes", "Give the length of each axis, or use a plain number with no @Tensor"),
    SHAPE_AXIS("axis %s has length %s", "Use a length of 1 or more, or Tensor.ANY for an axis that varies"),
    SHAPE_OVERFLOW("one tensor needs %s bytes, and a column of a batch holds at most 2 GiB", "Split it into rows"),
    FLAT_VARYING(
            "the length of a flat array cannot give %s varying axes",
            "Use a nested array or a tensor value such as %s"),
    AXES_COUNT("the shape has rank %s, but the number of axis names is %s", "Name every axis, or none"),
    AXES_NAME("the axis name %s is %s", "Give each axis a name of its own"),
    DTYPE("dtype %s does not suit %s", "Use %s"),
    RAGGED_TYPE("@Ragged needs a list, and %s is %s", "Use %s, or remove @Ragged"),
    CONFLICT("%s conflicts with %s", "Remove one of them"),

    CATEGORY_TYPE("@Categorical cannot stand on %s", "Use an enum, a String, an int code, or a list of these"),
    CATEGORY_EMPTY("%s", "%s"),
    CATEGORY_REPEATED("the label %s is repeated", "List each label once"),
    CATEGORY_ORDER("an open vocabulary has no order", "List the labels in values, or remove ordered"),
    UNIT_TYPE("@Unit cannot stand on %s", "Use it on primitive numbers, their boxes, or tensors and lists of them"),
    UNIT_SYNTAX("%s is not a unit", "Use a symbol such as \"m\", \"kg\", \"ms\" or \"km/h\""),
    DECIMAL_TYPE("@Decimal cannot stand on %s", "Use BigDecimal, or remove @Decimal"),
    DECIMAL_UNDECLARED(
            "BigDecimal does not say how many digits to store", "Add @Decimal(precision = ..., scale = ...)"),
    DECIMAL_RANGE(
            "precision %s with scale %s cannot be stored",
            "Use a precision from 1 to 76, and a scale from 0 to the precision"),
    MISSING_TYPE("missing applies to numbers, strings and categories, not to %s", "Use @Nullable or Optional instead"),
    MISSING_VALUE("the missing value %s is not %s", "Use one that is, such as %s"),
    OPTIONAL_NOT_NULL(
            "an optional column reads as null where it is absent, and %s cannot be null",
            "Use a box, Optional or @Nullable, or give a number, string or category a missing value"),

    RUNTIME_MISSING(
            "generated code needs dev.sheaf.Codec, which cannot be found",
            "Depend on dev.sheaf:sheaf-runtime and, in a module, add \"requires dev.sheaf;\""),
    CANNOT_WRITE("a generated file cannot be written: %s", "Delete the generated sources and build again"),
    INTERNAL("Sheaf's processor failed with %s", "Please report this, with the record's source");

    private final String template;

    Fault(String fault, String fix) {
        this.template = fault + ". " + fix + ".";
    }

    /** The name by which messages and the manual know this fault. */
    public String tag() {
        return "sheaf:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The whole message. It names its place, as not every compiler can point at a component. */
    String message(String place, Object... details) {
        return "[" + tag() + "] " + place + ": " + String.format(Locale.ROOT, template, details);
    }
}
