package dev.sheaf.processor.read;

import javax.lang.model.element.Element;

/** A fault at its place. It holds an element, so it is good for one round only. */
public record Problem(Element element, String message) {
    /** A fault of a declaration, which the message names by its enclosing types and its own name. */
    public static Problem at(Element element, Fault fault, Object... details) {
        return new Problem(element, fault.message(Declarations.placeOf(element), details));
    }
}
