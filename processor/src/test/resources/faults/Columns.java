package p;

import dev.sheaf.annotations.*;
import java.math.BigDecimal;
import java.time.Instant;

@ArrowRecord(naming = ArrowRecord.Naming.SNAKE_CASE)
record Columns(
        int userId,
        int user_id,
        //! [sheaf:duplicate-column] Columns.user_id: the column name "user_id" is taken by userId. Give one of them another with @ArrowColumn(name = ...).
        @ArrowColumn(name = "user_id") int third,
        //! [sheaf:duplicate-column] Columns.third: the column name "user_id" is taken by userId. Give one of them another with @ArrowColumn(name = ...).
        @ArrowColumn(missing = "none") float word,
        //! [sheaf:missing-value] Columns.word: the missing value "none" is not a value of float. Use one that is, such as "NaN".
        @ArrowColumn(missing = "") int blank,
        //! [sheaf:missing-value] Columns.blank: the missing value "" is not a value of int. Use one that is, such as "-1".
        @ArrowColumn(missing = "128") byte tooLarge,
        //! [sheaf:missing-value] Columns.tooLarge: the missing value "128" is not a value of byte. Use one that is, such as "-1".
        @ArrowColumn(missing = "1e39") float overflows,
        //! [sheaf:missing-value] Columns.overflows: the missing value "1e39" is not a value of float. Use one that is, such as "NaN".
        @ArrowColumn(missing = "-1") char negative,
        //! [sheaf:missing-value] Columns.negative: the missing value "-1" is not a value of char. Use one that is, such as "0".
        @ArrowColumn(missing = "yes") boolean flag,
        //! [sheaf:missing-value] Columns.flag: the missing value "yes" is not a value of boolean. Use one that is, such as "false".
        @ArrowColumn(missing = "-9999") @Ragged(dtype = DType.FLOAT16) float[] inexact,
        //! [sheaf:missing-value] Columns.inexact: the missing value "-9999" is not a value of FLOAT16. Use one that is, such as "NaN".
        @ArrowColumn(missing = "N/A") @Categorical(values = "a") int code,
        //! [sheaf:missing-value] Columns.code: the missing value "N/A" is not a value of int. Use one that is, such as "-1".
        @ArrowColumn(missing = "MAYBE") Answer answer,
        //! [sheaf:missing-value] Columns.answer: the missing value "MAYBE" is not a constant of Answer. Use one that is, such as "YES".
        @ArrowColumn(missing = "0") Instant time,
        //! [sheaf:missing-type] Columns.time: missing applies to numbers, strings and categories, not to Instant. Use @Nullable or Optional instead.
        @ArrowColumn(optional = true) int required,
        //! [sheaf:optional-not-null] Columns.required: an optional column reads as null where it is absent, and int cannot be null. Use a box, Optional or @Nullable, or give a number, string or category a missing value.
        @ArrowColumn(optional = true, missing = "-1") @Ragged int[] noLength,
        //! [sheaf:optional-not-null] Columns.noLength: an optional column reads as null where it is absent, and int[] cannot be null. Use a box, Optional or @Nullable, or give a number, string or category a missing value.
        @Unit("furlongs per glance") float speed,
        //! [sheaf:unit-syntax] Columns.speed: "furlongs per glance" is not a unit. Use a symbol such as "m", "kg", "ms" or "km/h".
        @Unit("") float noSymbol,
        //! [sheaf:unit-syntax] Columns.noSymbol: "" is not a unit. Use a symbol such as "m", "kg", "ms" or "km/h".
        @Unit("m") String text,
        //! [sheaf:unit-type] Columns.text: @Unit cannot stand on String. Use it on primitive numbers, their boxes, or tensors and lists of them.
        @Unit("m") boolean far,
        //! [sheaf:unit-type] Columns.far: @Unit cannot stand on boolean. Use it on primitive numbers, their boxes, or tensors and lists of them.
        BigDecimal undeclared,
        //! [sheaf:decimal-undeclared] Columns.undeclared: BigDecimal does not say how many digits to store. Add @Decimal(precision = ..., scale = ...).
        @Decimal(precision = 77, scale = 2) BigDecimal tooPrecise,
        //! [sheaf:decimal-range] Columns.tooPrecise: precision 77 with scale 2 cannot be stored. Use a precision from 1 to 76, and a scale from 0 to the precision.
        @Decimal(precision = 4, scale = 5) BigDecimal overScaled,
        //! [sheaf:decimal-range] Columns.overScaled: precision 4 with scale 5 cannot be stored. Use a precision from 1 to 76, and a scale from 0 to the precision.
        @Decimal(precision = 4, scale = 2) double notDecimal) {
        //! [sheaf:decimal-type] Columns.notDecimal: @Decimal cannot stand on double. Use BigDecimal, or remove @Decimal.

    enum Answer { YES, NO }
}
