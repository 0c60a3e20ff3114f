package dev.sheaf.type;

import java.io.Serializable;

/**
 * One column of a struct. An immutable value, safe in any thread.
 *
 * @param name the component's name in Java
 * @param column its name in a file
 * @param optional whether a file may lack it, and then reads as nulls
 */
public record Member(String name, String column, Type type, boolean optional) implements Serializable {
    /** A required member with one name. */
    public static Member of(String name, Type type) {
        return new Member(name, name, type, false);
    }
}
