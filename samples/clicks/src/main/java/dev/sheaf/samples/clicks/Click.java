package dev.sheaf.samples.clicks;

import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Ragged;
import org.jspecify.annotations.Nullable;

/** One shown advert: 13 counts that may be unknown, 26 lists of ids, and whether it was clicked. */
@ArrowRecord
public record Click(Counts counts, Ids ids, boolean clicked) {
    /** The dense features. */
    public record Counts(
            @Nullable Integer i1,
            @Nullable Integer i2,
            @Nullable Integer i3,
            @Nullable Integer i4,
            @Nullable Integer i5,
            @Nullable Integer i6,
            @Nullable Integer i7,
            @Nullable Integer i8,
            @Nullable Integer i9,
            @Nullable Integer i10,
            @Nullable Integer i11,
            @Nullable Integer i12,
            @Nullable Integer i13) {}

    /** The sparse features. */
    public record Ids(
            @Ragged long[] c1,
            @Ragged long[] c2,
            @Ragged long[] c3,
            @Ragged long[] c4,
            @Ragged long[] c5,
            @Ragged long[] c6,
            @Ragged long[] c7,
            @Ragged long[] c8,
            @Ragged long[] c9,
            @Ragged long[] c10,
            @Ragged long[] c11,
            @Ragged long[] c12,
            @Ragged long[] c13,
            @Ragged long[] c14,
            @Ragged long[] c15,
            @Ragged long[] c16,
            @Ragged long[] c17,
            @Ragged long[] c18,
            @Ragged long[] c19,
            @Ragged long[] c20,
            @Ragged long[] c21,
            @Ragged long[] c22,
            @Ragged long[] c23,
            @Ragged long[] c24,
            @Ragged long[] c25,
            @Ragged long[] c26) {}
}
