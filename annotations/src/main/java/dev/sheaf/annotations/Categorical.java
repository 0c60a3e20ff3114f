package dev.sheaf.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component as a category: an enum, a {@code String}, an {@code int} code, or a list of these. Files hold
 * labels, so the order of the constants or values can change without changing what a file means.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface Categorical {
    /** The labels, in the order of their codes. A {@code String} without them has an open vocabulary. */
    String[] values() default {};

    /** Whether the labels rise in their declared order, so that they can be compared. */
    boolean ordered() default false;
}
