package dev.sheaf.processor.read;

import static dev.sheaf.processor.read.Declarations.arrayBase;
import static dev.sheaf.processor.read.Declarations.arrayDepth;
import static dev.sheaf.processor.read.Declarations.describe;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Primitive;
import dev.sheaf.processor.model.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Walks one component's type through its nulls, arrays, lists and maps. An empty result has been reported. */
final class ValueReader {
    private final Hints hints;
    private final Site site;
    private final Surroundings surroundings;
    private boolean insideList;

    ValueReader(Hints hints, Site site, Surroundings surroundings) {
        this.hints = hints;
        this.site = site;
        this.surroundings = surroundings;
    }

    /** Reads a whole component, given the {@code Nullable} annotations on its declaration. */
    Optional<Value> component(TypeMirror type, Set<String> declared) {
        boolean boxed = type.getKind() == TypeKind.DECLARED
                && Declarations.primitiveOf(type).isPresent();
        Optional<Value> value = read(type, boxed || !declared.isEmpty(), declared);
        if (value.isPresent() && hints.has("Ragged") && !insideList) {
            boolean tensor = hints.has("Tensor");
            site.report(
                    Fault.RAGGED_TYPE,
                    describe(type),
                    tensor ? "one tensor" : "not one",
                    tensor ? "a List of tensors" : "an array or a List");
        }
        return value;
    }

    private Optional<Value> read(TypeMirror type) {
        return read(type, false, Set.of());
    }

    /**
     * Reads a type that may be null.
     *
     * @param declared annotations that count for the whole component, though Java also puts them on an array's elements
     */
    private Optional<Value> read(TypeMirror type, boolean nullable, Set<String> declared) {
        Optional<Value> value = nonNull(type, declared);
        if (!nullable && !isNullable(type, declared)) {
            return value;
        }
        if (type.getKind().isPrimitive()) {
            ClassName box = Declarations.primitiveOf(type).orElseThrow().box();
            return site.refuse(Fault.NULLABLE_PRIMITIVE, describe(type), box.simpleName());
        }
        return value.flatMap(found -> found instanceof Value.Maybe
                ? site.refuse(Fault.NESTED_NULL, describe(type))
                : Optional.of(new Value.OrNull(found)));
    }

    private static boolean isNullable(TypeMirror type, Set<String> declared) {
        Set<String> present = Declarations.nullables(type.getAnnotationMirrors());
        return type.getKind() == TypeKind.ARRAY ? !present.isEmpty() : !declared.containsAll(present);
    }

    private Optional<Value> nonNull(TypeMirror type, Set<String> declared) {
        return switch (type.getKind()) {
            case ERROR ->
                site.refuse(Fault.UNRESOLVED_TYPE, describe(type).equals("<any>") ? "a type" : describe(type));
            case WILDCARD -> site.refuse(Fault.WILDCARD_TYPE, describe(type));
            // The record's type parameters are reported once, on the record.
            case TYPEVAR -> Optional.empty();
            case ARRAY -> array((ArrayType) type, declared);
            case DECLARED -> declared((DeclaredType) type);
            default -> leaf(type);
        };
    }

    private Optional<Value> leaf(TypeMirror type) {
        return new LeafReader(hints, site, surroundings).read(type);
    }

    private Optional<Value> array(ArrayType type, Set<String> declared) {
        TypeMirror base = arrayBase(type);
        TypeMirror element = type.getComponentType();
        boolean primitive = base.getKind().isPrimitive();
        if (primitive && hints.has("Tensor") && !isListOfTensors(type)) {
            checkElementsNotNull(type, declared);
            Primitive elements = Declarations.primitiveOf(base).orElseThrow();
            return Optional.of(TensorReader.read(elements, arrayDepth(type), hints, site));
        }
        if (element.getKind().isPrimitive()) {
            checkElementsNotNull(type, declared);
        }
        if (element.getKind() == TypeKind.BYTE && !hints.has("Ragged")) {
            return leaf(type);
        }
        if (hints.has("Tensor") && !hints.has("Ragged")) {
            return refuseListOfTensors(type, base);
        }
        if (!hints.has("Ragged") && !hints.has("Categorical")) {
            return site.refuse(Fault.BARE_ARRAY, describe(type));
        }
        insideList = true;
        return (element.getKind().isPrimitive() ? leaf(element) : read(element, false, declared))
                .map(Value.ArrayOf::new);
    }

    /** Whether a primitive array's outer level is a list: it is deeper than the shape, or lists flat tensors. */
    private boolean isListOfTensors(ArrayType type) {
        int depth = arrayDepth(type);
        return hints.has("Ragged") && depth > 1 && (depth > TensorReader.rank(hints) || (depth == 2 && !insideList));
    }

    private Optional<Value> refuseListOfTensors(TypeMirror type, TypeMirror element) {
        if (element.getKind() == TypeKind.ERROR) {
            return read(element);
        }
        boolean ofTensors = (element.getKind() == TypeKind.ARRAY
                        && arrayBase(element).getKind().isPrimitive())
                || Declarations.tensorElementOf(element).isPresent();
        return site.refuse(
                Fault.TENSOR_TYPE,
                describe(type),
                ofTensors
                        ? "@Ragged as well, for a list of tensors"
                        : "an array of primitives, such as float[], or @Ragged in its place");
    }

    private void checkElementsNotNull(ArrayType type, Set<String> declared) {
        for (TypeMirror level = type; level.getKind() == TypeKind.ARRAY; ) {
            level = ((ArrayType) level).getComponentType();
            if (isNullable(level, declared)) {
                String fix = describe(arrayBase(type)) + " @Nullable " + "[]".repeat(arrayDepth(type));
                site.report(Fault.NULLABLE_ELEMENTS, describe(type), fix);
            }
        }
    }

    private Optional<Value> declared(DeclaredType type) {
        String name = Declarations.qualifiedName(type);
        if (!List.of("java.util.List", "java.util.Map", "java.util.Optional").contains(name)) {
            return leaf(type);
        }
        List<? extends TypeMirror> arguments = type.getTypeArguments();
        if (arguments.isEmpty()) {
            return site.refuse(Fault.RAW_TYPE, describe(type));
        }
        return switch (name) {
            case "java.util.List" -> list(type, arguments.get(0));
            case "java.util.Map" -> map(arguments.get(0), arguments.get(1));
            default -> read(arguments.get(0)).flatMap(value -> optional(type, value));
        };
    }

    private Optional<Value> optional(DeclaredType type, Value value) {
        if (value instanceof Value.Maybe) {
            return site.refuse(Fault.NESTED_NULL, describe(type));
        }
        boolean hasElements =
                value instanceof Value.Sequence || value instanceof Value.MapOf || value instanceof Value.Tensor;
        if (hints.missing() != null && !hasElements) {
            site.report(Fault.CONFLICT, "missing", "Optional, whose empty value stands for null already");
        }
        return Optional.of(new Value.OptionalOf(value));
    }

    private Optional<Value> list(DeclaredType type, TypeMirror element) {
        if (hints.has("Tensor") && !hints.has("Ragged")) {
            return refuseListOfTensors(type, element);
        }
        insideList = true;
        return read(element).map(Value.ListOf::new);
    }

    private Optional<Value> map(TypeMirror keyType, TypeMirror valueType) {
        // Annotations pass to the values alone, so a key cannot be of a type that needs one.
        boolean needsAnnotation = Declarations.qualifiedName(keyType).equals("java.math.BigDecimal")
                || Declarations.tensorElementOf(keyType).isPresent();
        Optional<Value> key = keyType.getKind() == TypeKind.ARRAY || needsAnnotation
                ? site.refuse(Fault.MAP_KEY, needsAnnotation ? describe(keyType) : "an array")
                : new ValueReader(Hints.NONE, site, surroundings).read(keyType);
        if (key.isPresent() && key.get() instanceof Value.Maybe) {
            site.report(Fault.MAP_KEY, "null");
        }
        return read(valueType).flatMap(value -> key.map(found -> new Value.MapOf(found, value)));
    }
}
