package p;

import dev.sheaf.annotations.*;
import java.util.List;

record Categories(
        @Categorical Color sound,
        @Categorical float number,
        //! [sheaf:category-type] Categories.number: @Categorical cannot stand on float. Use an enum, a String, an int code, or a list of these.
        @Categorical List<Long> longs,
        //! [sheaf:category-type] Categories.longs: @Categorical cannot stand on Long. Use an enum, a String, an int code, or a list of these.
        @Categorical(values = {"a", "b", "a"}) String repeated,
        //! [sheaf:category-repeated] Categories.repeated: the label "a" is repeated. List each label once.
        @Categorical(values = {"line\nbreak", "line\nbreak"}) String escaped,
        //! [sheaf:category-repeated] Categories.escaped: the label "line\nbreak" is repeated. List each label once.
        @Categorical(values = {}) String none,
        //! [sheaf:category-empty] Categories.none: values has no labels. List them, or leave values out for an open vocabulary.
        @Categorical(values = {"a", ""}) String blank,
        //! [sheaf:category-empty] Categories.blank: a label is empty. Name it, or store the empty string as null with @ArrowColumn(missing = "").
        @Categorical(values = "\ud800") String halfPair,
        //! [sheaf:bad-text] Categories.halfPair: "\ud800" holds half of a surrogate pair, which UTF-8 cannot store. Remove or complete it.
        @Categorical int code,
        //! [sheaf:category-empty] Categories.code: an int code has no labels to stand for. List them in values.
        Nothing nothing,
        //! [sheaf:category-empty] Categories.nothing: the enum Nothing has no constants. Add one.
        @Categorical(values = "red") Color relabelled,
        //! [sheaf:conflict] Categories.relabelled: values conflicts with the enum Color, whose constants are the labels. Remove one of them.
        @Categorical(ordered = true) String open,
        //! [sheaf:category-order] Categories.open: an open vocabulary has no order. List the labels in values, or remove ordered.
        @Ragged(dtype = DType.UINT32) @Categorical(values = "a") int[] codes,
        //! [sheaf:dtype] Categories.codes: dtype UINT32 does not suit a category. Use dtype on numbers only.
        @Categorical(values = "a") @Unit("m") int measured) {
        //! [sheaf:conflict] Categories.measured: @Categorical conflicts with @Unit. Remove one of them.

    enum Color { RED, GREEN }

    enum Nothing {}
}
