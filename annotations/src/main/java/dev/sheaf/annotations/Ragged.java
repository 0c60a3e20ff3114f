package dev.sheaf.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a component as a list whose length varies: arrays and {@code List}s of any depth, of any supported element. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface Ragged {
    /** The stored type of the innermost numbers. At most one; by default, that of the Java type. */
    DType[] dtype() default {};
}
