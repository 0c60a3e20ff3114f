package dev.sheaf.internal.bind;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.spi.Selection;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Settles a stored node's nulls as its wanted type says: keeps them, fills them or refuses them. */
final class NullBinder implements Binder {
    private static final String MARK_NULLABLE = "to accept nulls, mark it @Nullable";

    static final String ACCEPT_NULLS = MARK_NULLABLE + " (an element, as in List<@Nullable Integer>), or name the value"
            + " that stands for null with @ArrowColumn(missing = ...)";

    private final Type wanted;
    private final Binder inner;
    private final @Nullable ByteBuffer missing;

    NullBinder(Type wanted, Binder inner) {
        this.wanted = wanted;
        this.inner = inner;
        this.missing = wanted instanceof TensorType number && number.rank() == 0 ? missingElement(number) : null;
    }

    private static @Nullable ByteBuffer missingElement(TensorType type) {
        return type.missing() == null ? null : Bytes.allocate(8).putLong(0, type.missingBits());
    }

    /** What an optional member reads where the file lacks its column. */
    static Binder absent(Type wanted) {
        if (wanted instanceof NullableType) {
            return (values, live) -> Blanks.of(wanted, values.rows());
        }
        if (wanted instanceof TensorType tensor && tensor.layout() == TensorType.Layout.FIXED) {
            ByteBuffer element = missingElement(tensor);
            int width = tensor.dtype().bytes();
            if (element != null) {
                return (values, live) -> {
                    FlatData out = (FlatData) Blanks.of(tensor, values.rows());
                    Bytes.repeat(out.values(), width, Bytes.getLong(element, 0));
                    return Blanks.flat(out, live);
                };
            }
        }
        throw new Mismatch("an optional column reads as null; " + ACCEPT_NULLS);
    }

    @Override
    public Data bind(Data stored, @Nullable ByteBuffer live) {
        Cells cells = Cells.of(stored, live, inner.readsDictionaries());
        int rows = stored.rows();
        if (missing == null && !(wanted instanceof NullableType)) {
            int row = cells.firstNull(live);
            if (row >= 0) {
                throw new Fault(
                        row, "expected " + wanted + ", found null; " + (hasStandIn() ? ACCEPT_NULLS : MARK_NULLABLE));
            }
            return inner.bind(cells.values(), live);
        }
        ByteBuffer present = Masks.and(cells.present(), inner.withoutStandIns(cells.values()), rows);
        Data bound = inner.bind(cells.values(), present);
        if (missing == null) {
            return new NullableData(present, bound);
        }
        int row = Masks.nextNull(live, present, 0, rows);
        if (row == rows) {
            return bound;
        }
        FlatData filled = Blanks.copy((FlatData) bound);
        for (; row < rows; row = Masks.nextNull(live, present, row + 1, rows)) {
            Bytes.copy(missing, 0, filled.values(), row * filled.width(), filled.width());
        }
        return filled;
    }

    private boolean hasStandIn() {
        return wanted == PlainType.TEXT
                || wanted instanceof CategoryType
                || (wanted instanceof TensorType number && number.rank() == 0);
    }

    @Override
    public Selection selection() {
        return inner.selection();
    }
}
