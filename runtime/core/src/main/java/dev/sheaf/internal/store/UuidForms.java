package dev.sheaf.internal.store;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import java.nio.ByteBuffer;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Stores UUIDs. */
final class UuidForms {
    private static final int BYTES = 16;
    private static final int CHARACTERS = 36;

    private UuidForms() {}

    static Form bytes(String name, boolean nullable) {
        Field storage = Fields.of(name, nullable, new ArrowType.FixedSizeBinary(BYTES));
        return new Form(Fields.extension(storage, "arrow.uuid", ""), Form.Lowering.SAME);
    }

    /** For Hugging Face, which has no binary type of fixed size. */
    static Form text(String name) {
        Field field = Fields.with(Fields.of(name, true, ArrowType.Utf8.INSTANCE), Fields.SHEAF_TYPE, "uuid");
        return new Form(field, (rows, context) -> spell((FlatData) rows));
    }

    private static ListData spell(FlatData ids) {
        FlatData text = FlatData.allocate(Bytes.checkSize((long) ids.rows() * CHARACTERS), 1);
        ByteBuffer out = text.values();
        for (int i = 0, at = 0; i < ids.rows() * BYTES; i++) {
            int place = i % BYTES;
            if (place == 4 || place == 6 || place == 8 || place == 10) {
                out.put(at++, (byte) '-');
            }
            int value = ids.values().get(i);
            out.put(at++, (byte) Character.forDigit((value >> 4) & 15, 16));
            out.put(at++, (byte) Character.forDigit(value & 15, 16));
        }
        return ListData.regular(ids.rows(), CHARACTERS, text);
    }
}
