package dev.sheaf.processor.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One of Sheaf's annotations, with the values that were written out. */
record Mark(Map<String, Object> values) {
    private static final String PACKAGE = "dev.sheaf.annotations.";

    /** Sheaf's annotations on an element, by simple name. */
    static Map<String, Mark> on(Element element) {
        Map<String, Mark> marks = new LinkedHashMap<>();
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            String name = Declarations.qualifiedName(mirror.getAnnotationType());
            if (name.startsWith(PACKAGE)) {
                Map<String, Object> values = new LinkedHashMap<>();
                mirror.getElementValues()
                        .forEach((key, value) -> values.put(key.getSimpleName().toString(), unwrap(key, value)));
                marks.put(name.substring(PACKAGE.length()), new Mark(values));
            }
        }
        return marks;
    }

    /** Stands for a value that names a constant which is not there, or not yet. */
    private enum Unresolved {
        VALUE
    }

    private static Object unwrap(ExecutableElement key, AnnotationValue value) {
        TypeMirror type = key.getReturnType();
        if (type.getKind() != TypeKind.ARRAY) {
            return unwrap(type, value);
        }
        List<?> items = value.getValue() instanceof List<?> list ? list : List.of(value);
        List<Object> values = items.stream()
                .map(item -> unwrap(((ArrayType) type).getComponentType(), (AnnotationValue) item))
                .toList();
        return values.contains(Unresolved.VALUE) ? Unresolved.VALUE : values;
    }

    private static Object unwrap(TypeMirror type, AnnotationValue annotationValue) {
        Object value = annotationValue.getValue();
        if (value instanceof VariableElement constant) {
            return constant.getSimpleName().toString();
        }
        if (type.getKind() == TypeKind.INT) {
            return value instanceof Number number ? number.intValue() : Unresolved.VALUE;
        }
        if (type.getKind() == TypeKind.BOOLEAN) {
            return value instanceof Boolean ? value : Unresolved.VALUE;
        }
        // Compilers give a faulty value as this text, but print only a real string in quotes.
        boolean faulty = "<error>".equals(value) && !annotationValue.toString().startsWith("\"");
        boolean isText =
                value instanceof String && Declarations.qualifiedName(type).equals("java.lang.String");
        return isText && !faulty ? value : Unresolved.VALUE;
    }

    boolean isResolved() {
        return !values.containsValue(Unresolved.VALUE);
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    /** A string, or an enum constant's name. */
    Optional<String> text(String key) {
        return Optional.ofNullable((String) values.get(key));
    }

    boolean flag(String key) {
        return Boolean.TRUE.equals(values.get(key));
    }

    int number(String key) {
        return (Integer) values.getOrDefault(key, 0);
    }

    <T> List<T> list(String key, Class<T> type) {
        return ((List<?>) values.getOrDefault(key, List.of()))
                .stream().map(type::cast).toList();
    }
}
