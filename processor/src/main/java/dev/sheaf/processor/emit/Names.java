package dev.sheaf.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.sheaf.processor.model.RecordModel;
import java.util.HashSet;
import java.util.Set;

/** Hands out the names of one generated class's members, so that none hides another or one of the user's types. */
final class Names {
    private final NameAllocator allocator = new NameAllocator();
    private final Set<String> unqualifiable = new HashSet<>();

    Names(RecordModel model) {
        reserve(model.name());
        model.components().forEach(component -> reserve(component.value().javaType()));
    }

    private void reserve(TypeName type) {
        if (type instanceof ArrayTypeName array) {
            reserve(array.componentType());
        } else if (type instanceof ParameterizedTypeName generic) {
            generic.typeArguments().forEach(this::reserve);
        } else if (type instanceof ClassName name) {
            String topLevel = name.topLevelClassName().simpleName();
            allocator.newName(topLevel);
            if (name.packageName().isEmpty()) {
                unqualifiable.add(topLevel);
            }
        }
    }

    /** A name for a field or method. */
    String member(String suggestion) {
        return allocator.newName(suggestion);
    }

    /** A name for a nested class. It may hide a type that has a package, which is then written in full. */
    String nestedClass(String suggestion) {
        return unqualifiable.contains(suggestion) ? allocator.newName(suggestion) : suggestion;
    }
}
