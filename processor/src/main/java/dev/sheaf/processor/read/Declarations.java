package dev.sheaf.processor.read;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Primitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Questions about elements and types, answered alike for every compiler. */
final class Declarations {
    private static final Map<String, Primitive> BY_BOX = byClass(Primitive::box);
    private static final Map<String, Primitive> BY_TENSOR = byClass(Primitive::tensor);

    private Declarations() {}

    /** The first wins: {@code char} shares the tensor class of {@code short}. */
    private static Map<String, Primitive> byClass(Function<Primitive, ClassName> classOf) {
        Map<String, Primitive> primitives = new HashMap<>();
        for (Primitive primitive : Primitive.values()) {
            primitives.putIfAbsent(classOf.apply(primitive).canonicalName(), primitive);
        }
        return primitives;
    }

    /** The element and those around it, innermost first, up to its top-level type. */
    static List<Element> nesting(Element element) {
        List<Element> chain = new ArrayList<>();
        for (Element e = element; e != null && e.getKind() != ElementKind.PACKAGE; e = e.getEnclosingElement()) {
            chain.add(e);
        }
        return chain;
    }

    static TypeElement topLevel(TypeElement type) {
        List<Element> chain = nesting(type);
        return (TypeElement) chain.get(chain.size() - 1);
    }

    static ClassName nameOf(TypeElement type) {
        PackageElement inPackage =
                (PackageElement) Objects.requireNonNull(topLevel(type).getEnclosingElement());
        return new ClassName(inPackage.getQualifiedName().toString(), placeOf(type));
    }

    /** A name for messages, such as {@code Outer.Digit.image}. */
    static String placeOf(Element element) {
        List<String> names = new ArrayList<>();
        nesting(element).forEach(e -> names.add(0, e.getSimpleName().toString()));
        return String.join(".", names);
    }

    static boolean isPublic(TypeElement type) {
        return nesting(type).stream().allMatch(e -> e.getModifiers().contains(Modifier.PUBLIC));
    }

    static boolean isPrivate(TypeElement type) {
        return nesting(type).stream().anyMatch(e -> e.getModifiers().contains(Modifier.PRIVATE));
    }

    /** Whether a type asks for generated code. */
    static boolean isMarkedRecord(TypeElement type) {
        return type.getKind() == ElementKind.RECORD
                && Stream.concat(Stream.of(type), type.getRecordComponents().stream())
                        .anyMatch(element -> !Mark.on(element).isEmpty());
    }

    /** The name of a class or interface, or the empty string for any other type. */
    static String qualifiedName(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                ? elementOf(type).getQualifiedName().toString()
                : "";
    }

    static TypeElement elementOf(TypeMirror declared) {
        return (TypeElement) ((DeclaredType) declared).asElement();
    }

    /** The annotations called {@code Nullable}, from any package. */
    static Set<String> nullables(List<? extends AnnotationMirror> annotations) {
        return annotations.stream()
                .map(AnnotationMirror::getAnnotationType)
                .filter(type -> type.asElement().getSimpleName().contentEquals("Nullable"))
                .map(Declarations::qualifiedName)
                .collect(Collectors.toSet());
    }

    static int arrayDepth(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY ? 1 + arrayDepth(((ArrayType) type).getComponentType()) : 0;
    }

    /** The type without its array brackets. */
    static TypeMirror arrayBase(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY ? arrayBase(((ArrayType) type).getComponentType()) : type;
    }

    /** The primitive that a type is or boxes. */
    static Optional<Primitive> primitiveOf(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return Optional.of(Primitive.valueOf(type.getKind().name()));
        }
        return Optional.ofNullable(BY_BOX.get(qualifiedName(type)));
    }

    /** The elements of a tensor class such as {@code FloatTensor}. */
    static Optional<Primitive> tensorElementOf(TypeMirror type) {
        return Optional.ofNullable(BY_TENSOR.get(qualifiedName(type)));
    }

    /** A type as its author would write it, with no packages and no annotations. */
    static String describe(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> describe(((ArrayType) type).getComponentType()) + "[]";
            case DECLARED, ERROR -> {
                List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
                String listed = arguments.stream().map(Declarations::describe).collect(Collectors.joining(", "));
                yield ((DeclaredType) type).asElement().getSimpleName() + (listed.isEmpty() ? "" : "<" + listed + ">");
            }
            case WILDCARD -> {
                TypeMirror upper = ((WildcardType) type).getExtendsBound();
                TypeMirror lower = ((WildcardType) type).getSuperBound();
                yield upper != null
                        ? "? extends " + describe(upper)
                        : lower != null ? "? super " + describe(lower) : "?";
            }
            default -> type.getKind().isPrimitive() ? type.getKind().name().toLowerCase(Locale.ROOT) : type.toString();
        };
    }
}
