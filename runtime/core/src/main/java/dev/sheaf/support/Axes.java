package dev.sheaf.support;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatBuilder;
import org.jspecify.annotations.Nullable;

/** The steps of a generated loop over nested arrays. */
public final class Axes {
    private Axes() {}

    /** Refuses an outer array that is null or has another length. */
    public static void check(Object @Nullable [] array, int axis, int length) {
        if (array == null || array.length != length) {
            throw wrong(axis, length, array == null ? "null" : "length " + array.length);
        }
    }

    /** Checks an innermost array likewise, and puts its elements {@code stride} apart. */
    public static <A> void put(
            Element<A, ?> element, @Nullable A array, int axis, int length, FlatBuilder out, int at, int stride) {
        if (array == null || element.length(array) != length) {
            throw wrong(axis, length, array == null ? "null" : "length " + element.length(array));
        }
        element.put(array, out, at, stride);
    }

    private static BadValueException wrong(int axis, int length, String found) {
        return new BadValueException("expected length " + length + " on axis " + axis + ", found " + found);
    }
}
