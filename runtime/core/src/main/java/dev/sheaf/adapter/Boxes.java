package dev.sheaf.adapter;

import org.jspecify.annotations.Nullable;

/** Boxes the elements of a primitive array, with a loop for each type so that none holds a call. */
final class Boxes {
    private static final Boolean[] BOOLEANS = {false, true};

    private Boxes() {}

    static void spread(Object array, @Nullable Object[] out, int at, int stride) {
        if (array instanceof int[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = values[i];
            }
        } else if (array instanceof long[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = values[i];
            }
        } else if (array instanceof float[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = values[i];
            }
        } else if (array instanceof double[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = values[i];
            }
        } else if (array instanceof boolean[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = BOOLEANS[values[i] ? 1 : 0];
            }
        } else if (array instanceof byte[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = values[i];
            }
        } else if (array instanceof short[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = values[i];
            }
        } else if (array instanceof char[] values) {
            for (int i = 0; i < values.length; i++) {
                out[at + i * stride] = values[i];
            }
        }
    }
}
