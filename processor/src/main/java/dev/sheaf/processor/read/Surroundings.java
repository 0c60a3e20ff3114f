package dev.sheaf.processor.read;

import javax.lang.model.element.TypeElement;

/** Is told of the user's own types that a component refers to. */
interface Surroundings {
    /** Generated code will name this type. */
    void mention(TypeElement type, Site site);

    /** Generated code will call this record's generated code. */
    void nest(TypeElement record, Site site);
}
