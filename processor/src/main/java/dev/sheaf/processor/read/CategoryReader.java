package dev.sheaf.processor.read;

import dev.sheaf.annotations.DType;
import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.Primitive;
import dev.sheaf.processor.model.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads enums, and strings and codes under {@code @Categorical}. */
final class CategoryReader {
    private final Mark mark;
    private final @Nullable String missing;
    private final Site site;

    CategoryReader(Hints hints, Site site) {
        this.mark = hints.get("Categorical");
        this.missing = hints.missing();
        this.site = site;
    }

    Value ofEnum(TypeElement type) {
        List<String> constants = type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> constant.getSimpleName().toString())
                .toList();
        if (mark.has("values")) {
            site.report(
                    Fault.CONFLICT, "values", "the enum " + type.getSimpleName() + ", whose constants are the labels");
        }
        if (constants.isEmpty()) {
            site.report(Fault.CATEGORY_EMPTY, "the enum " + type.getSimpleName() + " has no constants", "Add one");
        } else if (missing != null && !constants.contains(missing)) {
            site.report(
                    Fault.MISSING_VALUE,
                    Literals.of(missing),
                    "a constant of " + type.getSimpleName(),
                    Literals.of(constants.get(0)));
        }
        return new Value.EnumCategory(Declarations.nameOf(type), mark.flag("ordered"), missing);
    }

    Value ofString() {
        List<String> labels = labels();
        if (mark.has("values") && labels.isEmpty()) {
            site.report(
                    Fault.CATEGORY_EMPTY,
                    "values has no labels",
                    "List them, or leave values out for an open vocabulary");
        } else if (labels.isEmpty() && mark.flag("ordered")) {
            site.report(Fault.CATEGORY_ORDER);
        }
        return new Value.LabelCategory(labels, mark.flag("ordered"), missing);
    }

    Value ofCode(boolean boxed) {
        List<String> labels = labels();
        if (labels.isEmpty()) {
            site.report(Fault.CATEGORY_EMPTY, "an int code has no labels to stand for", "List them in values");
        }
        if (missing != null) {
            NumberReader.checkMissing(missing, Primitive.INT, DType.INT32, site);
        }
        return new Value.CodeCategory(labels, mark.flag("ordered"), boxed, missing);
    }

    private List<String> labels() {
        List<String> labels = mark.list("values", String.class);
        Set<String> seen = new HashSet<>();
        for (String label : labels) {
            site.checkText(label);
            if (label.isEmpty()) {
                site.report(
                        Fault.CATEGORY_EMPTY,
                        "a label is empty",
                        "Name it, or store the empty string as null with @ArrowColumn(missing = \"\")");
            } else if (!seen.add(label)) {
                site.report(Fault.CATEGORY_REPEATED, Literals.of(label));
            }
        }
        return labels;
    }
}
