package p;

import dev.sheaf.annotations.*;
import java.util.*;
import org.jspecify.annotations.Nullable;

record Nulls(
        @Tensor(shape = 2) float @Nullable [] sound,
        @Nullable int primitive,
        //! [sheaf:nullable-primitive] Nulls.primitive: @Nullable stands on int, which cannot be null. Use Integer, or @ArrowColumn(missing = ...).
        @Tensor(shape = 2) @Nullable float[] elements,
        //! [sheaf:nullable-elements] Nulls.elements: @Nullable marks the elements of float[], which cannot be null. Write float @Nullable [] for an array that may be null, or use @ArrowColumn(missing = ...) for elements.
        @Tensor(shape = {2, 2}) float[] @Nullable [] tensorRows,
        //! [sheaf:nullable-elements] Nulls.tensorRows: @Nullable marks the elements of float[][], which cannot be null. Write float @Nullable [][] for an array that may be null, or use @ArrowColumn(missing = ...) for elements.
        @Ragged @Nullable int[] raggedElements,
        //! [sheaf:nullable-elements] Nulls.raggedElements: @Nullable marks the elements of int[], which cannot be null. Write int @Nullable [] for an array that may be null, or use @ArrowColumn(missing = ...) for elements.
        @Nullable byte[] binary,
        //! [sheaf:nullable-elements] Nulls.binary: @Nullable marks the elements of byte[], which cannot be null. Write byte @Nullable [] for an array that may be null, or use @ArrowColumn(missing = ...) for elements.
        Optional<Optional<String>> twice,
        //! [sheaf:nested-null] Nulls.twice: Optional<Optional<String>> can be absent in two ways, and a file has one null. Keep one Optional or one @Nullable.
        @ArrowColumn(missing = "N/A") Optional<String> sentinel,
        //! [sheaf:conflict] Nulls.sentinel: missing conflicts with Optional, whose empty value stands for null already. Remove one of them.
        @Nullable Optional<String> both,
        //! [sheaf:nested-null] Nulls.both: Optional<String> can be absent in two ways, and a file has one null. Keep one Optional or one @Nullable.
        Optional<@Nullable String> mixed) {}
        //! [sheaf:nested-null] Nulls.mixed: Optional<String> can be absent in two ways, and a file has one null. Keep one Optional or one @Nullable.
