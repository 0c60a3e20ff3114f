package dev.sheaf.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The stored form of a {@code BigDecimal}. A value that does not fit exactly is refused, never rounded. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface Decimal {
    /** The number of digits in all, from 1 to 76. */
    int precision();

    /** The number of digits after the point. */
    int scale();
}
