package dev.sheaf.processor.read;

import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** A type's name as one module sees it. The module is null where the compiler has none. */
record TypeKey(@Nullable String module, String name) {
    /** A name as the module of some element sees it. */
    static TypeKey beside(Element element, String name, Elements elements) {
        ModuleElement module = elements.getModuleOf(element);
        return new TypeKey(module == null ? null : module.getQualifiedName().toString(), name);
    }

    Optional<TypeElement> find(Elements elements) {
        ModuleElement found = module == null ? null : elements.getModuleElement(module);
        return Optional.ofNullable(found == null ? elements.getTypeElement(name) : elements.getTypeElement(found, name))
                .filter(type -> type.asType().getKind() != TypeKind.ERROR);
    }
}
