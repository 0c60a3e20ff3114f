package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.JavaType;
import dev.sheaf.processor.model.RecordModel;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/**
 * The names in one generated file, so that none hides another. A simple name goes to the first class that asks for it,
 * and any other class of that name is written in full.
 */
final class Names {
    private final RecordModel model;
    private final Map<String, ClassName> owners = new HashMap<>();
    private final Set<String> nestedClasses = new HashSet<>();
    private final Set<String> members = new HashSet<>();
    private final Set<String> imports = new TreeSet<>();

    Names(RecordModel model) {
        this.model = model;
        claim(RecordModel.arrowOf(model.name()));
        claim(RecordModel.batchOf(model.name()));
        claim(model.name().topLevel());
        reserve(model.name());
        model.components().forEach(component -> reserve(component.value().javaType()));
    }

    private void reserve(JavaType type) {
        if (type instanceof JavaType.Array array) {
            reserve(array.element());
        } else if (type instanceof JavaType.Generic generic) {
            generic.arguments().forEach(this::reserve);
        } else if (type instanceof ClassName name) {
            // In an expression, a field would hide a class of its name.
            members.add(name.topLevel().path());
            // A class in the default package has no longer name to fall back on.
            if (name.packageName().isEmpty()) {
                claim(name.topLevel());
                claim(RecordModel.arrowOf(name));
                claim(RecordModel.batchOf(name));
            }
        }
    }

    /** Whether the simple name is this class's, from now on if it was free. */
    private boolean claim(ClassName topLevel) {
        ClassName owner = owners.putIfAbsent(topLevel.path(), topLevel);
        return owner == null || owner.equals(topLevel);
    }

    /** A new name for a field or method. */
    String member(String suggestion) {
        String name = suggestion;
        while (!members.add(name)) {
            name += "_";
        }
        return name;
    }

    /** A name for a nested class. It hides other classes in the whole file, so ask before any is written. */
    String nestedClass(String suggestion) {
        ClassName owner = owners.get(suggestion);
        if (owner != null && owner.packageName().isEmpty()) {
            return nestedClass(suggestion + "_");
        }
        nestedClasses.add(suggestion);
        return suggestion;
    }

    /** A type as this file writes it, with any import that it needs noted. */
    String of(JavaType type) {
        if (type instanceof ClassName name) {
            return ofClass(name);
        } else if (type instanceof JavaType.Array array) {
            return of(array.element()) + "[]";
        } else if (type instanceof JavaType.Generic generic) {
            StringJoiner text = new StringJoiner(", ", ofClass(generic.raw()) + "<", ">");
            for (JavaType argument : generic.arguments()) {
                text.add(of(argument));
            }
            return text.toString();
        }
        return type.toString();
    }

    String of(Class<?> type) {
        return ofClass(ClassName.of(type));
    }

    private String ofClass(ClassName name) {
        ClassName topLevel = name.topLevel();
        if (nestedClasses.contains(topLevel.path()) || !claim(topLevel)) {
            return name.canonicalName();
        }
        boolean inScope = name.packageName().equals(model.name().packageName())
                || (name.packageName().equals("java.lang") && !model.shadowsJavaLang());
        if (!inScope) {
            imports.add(topLevel.canonicalName());
        }
        return name.path();
    }

    /** The classes to import, in order. */
    Collection<String> imports() {
        return imports;
    }
}
