package dev.sheaf.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Asks for a record's generated code. It can be left out once a component carries one of Sheaf's annotations. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ArrowRecord {
    /** How components' names become the names of written columns. */
    Naming naming() default Naming.AS_DECLARED;

    /** The order of each tensor that does not state its own. */
    Order order() default Order.ROW_MAJOR;

    /** A rule for column names. An immutable value, safe in any thread. */
    enum Naming {
        /** {@code tokenIds} stays {@code tokenIds}. */
        AS_DECLARED,
        /** {@code tokenIds} becomes {@code token_ids}. */
        SNAKE_CASE
    }
}
