package dev.sheaf.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says how a component meets its column in a file. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface ArrowColumn {
    /** The column's name. By default, the component's name under the record's {@link ArrowRecord#naming}. */
    String name() default "";

    /**
     * The Java value that stands for null, such as {@code "NaN"}, {@code "-1"} or {@code "N/A"}: it is written as null,
     * and null is read as it. In a list or tensor it applies to the elements. If it is left out there is none; the
     * empty string counts where it is written out.
     */
    String missing() default "";

    /** Reads a file that lacks the column as if it held nulls, so that a record can grow. */
    boolean optional() default false;
}
