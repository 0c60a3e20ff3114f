package dev.sheaf.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component as a tensor: a nested primitive array of the shape's rank, a flat one, or a tensor value such as
 * {@code FloatTensor}. With {@link Ragged}, the component is a list of such tensors.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
public @interface Tensor {
    /** In {@link #shape}, an axis whose length varies from row to row. */
    int ANY = -1;

    /** The length of each axis, as Java indexes them. */
    int[] shape();

    /**
     * The memory order. A column-major component sees the file's axes reversed. If it is left out, the record's {@link
     * ArrowRecord#order} applies.
     */
    Order order() default Order.ROW_MAJOR;

    /** A name for each axis. Where a file names its axes too, they are matched by name. */
    String[] axes() default {};

    /** The stored type, such as {@code UINT8} for {@code byte}. At most one; by default, that of the Java type. */
    DType[] dtype() default {};
}
