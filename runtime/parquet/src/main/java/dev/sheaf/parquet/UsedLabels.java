package dev.sheaf.parquet;

import dev.sheaf.memory.Data;
import java.util.Arrays;

/** The labels of a dictionary that one row group uses, with codes of their own in the order of first use. */
final class UsedLabels {
    /** For each code of the whole dictionary, the group's code plus one, or 0. */
    private int[] groupCodes = {};

    private int[] used = {};
    private int count;

    /** The group's code for one of the whole dictionary. */
    int code(int whole) {
        if (whole >= groupCodes.length) {
            groupCodes = Arrays.copyOf(groupCodes, whole + whole / 2 + 1);
        }
        if (groupCodes[whole] == 0) {
            if (count == used.length) {
                used = Arrays.copyOf(used, 2 * count + 16);
            }
            used[count++] = whole;
            groupCodes[whole] = count;
        }
        return groupCodes[whole] - 1;
    }

    int count() {
        return count;
    }

    /** The group's dictionary. The next group starts with none. */
    Data drain(Data dictionary) {
        int[] picked = Arrays.copyOf(used, count);
        for (int whole : picked) {
            groupCodes[whole] = 0;
        }
        count = 0;
        return dictionary.take(picked);
    }
}
