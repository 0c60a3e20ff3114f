/** The annotations that declare a record's tensors, ragged lists and categories. */
module dev.sheaf.annotations {
    exports dev.sheaf.annotations;
}
