package dev.sheaf.internal.ipc;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.internal.ipc.Layout.Kind;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Estimates the decoded bytes of a batch's first rows. It never fails on a damaged column, which may be one that is
 * never read.
 */
final class Scale {
    private final List<StoredArray> columns;
    private final IdentityHashMap<StoredArray, Double> viewBytes = new IdentityHashMap<>(2);

    /** The average value of each dictionary, since a reader may decode the codes. */
    private final Map<Long, Double> valueBytes;

    private boolean readsOffsets;

    /** Unless it reads offsets, it takes the rows of each list to be equally long. */
    Scale(List<StoredArray> columns, Map<Long, Double> valueBytes, boolean readsOffsets) {
        this.valueBytes = valueBytes;
        this.columns = columns;
        this.readsOffsets = readsOffsets;
    }

    double before(long row) {
        return before(columns, row);
    }

    /** The bytes in lists and strings, which may be spread unevenly. */
    double varying() {
        return varying(columns);
    }

    private double varying(List<StoredArray> arrays) {
        double sum = 0;
        for (StoredArray array : arrays) {
            sum += switch (array.layout().kind()) {
                case BINARY -> (double) size(array, 2);
                case LIST -> before(array.child(), array.child().length());
                default -> varying(array.children());
            };
        }
        return sum;
    }

    private double before(List<StoredArray> arrays, long row) {
        double sum = 0;
        for (StoredArray array : arrays) {
            sum += before(array, row);
        }
        return sum;
    }

    private double before(StoredArray array, long wanted) {
        long row = Math.min(wanted, array.length());
        int width = array.layout().width();
        double own = switch (array.layout().kind()) {
            case BOOL -> 1;
            case FLAT, BINARY, VIEW, LIST -> width;
            case LIST_VIEW -> 2 * width;
            case DICTIONARY ->
                4 + width + valueBytes.getOrDefault(array.layout().dictionaryId(), 0.0);
            default -> 0;
        };
        own += (array.nulls() == 0 ? 0 : 1) + (double) Budget.emptyBytes(array.layout());
        return own * (double) row
                + switch (array.layout().kind()) {
                    case BINARY -> (double) position(array, row, size(array, 2));
                    case VIEW -> share(array, row) * viewBytes.computeIfAbsent(array, Scale::dataBytes);
                    case LIST, LIST_VIEW ->
                        before(array.child(), position(array, row, array.child().length()));
                    case FIXED_LIST -> before(array.child(), (long) ((double) row * width));
                    case STRUCT -> before(array.children(), row);
                    default -> 0;
                };
    }

    /** Where a row starts among the values of a list or string. */
    private long position(StoredArray array, long row, long values) {
        if (readsOffsets && array.layout().kind() != Kind.LIST_VIEW && array.length() > 0) {
            try {
                ByteBuffer offset = array.buffer(1).read(row, 1, array.layout().width(), new Budget());
                return Math.max(0, Math.min(values, array.entry(offset, 0)));
            } catch (BadFileException | LimitException e) {
                readsOffsets = false;
            }
        }
        return (long) (share(array, row) * (double) values);
    }

    private static double share(StoredArray array, long row) {
        return row == 0 ? 0 : (double) row / (double) array.length();
    }

    /** The size of the buffers that a field's views point into. */
    static double dataBytes(StoredArray array) {
        return IntStream.range(0, array.dataBuffers())
                .mapToDouble(i -> (double) size(array, 2 + i))
                .sum();
    }

    private static long size(StoredArray array, int buffer) {
        try {
            return array.buffer(buffer).size;
        } catch (BadFileException e) {
            return 0;
        }
    }
}
