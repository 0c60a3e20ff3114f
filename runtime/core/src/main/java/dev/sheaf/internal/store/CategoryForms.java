package dev.sheaf.internal.store;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.CategoryType;
import java.util.List;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;

/** Stores categories. */
final class CategoryForms {
    private CategoryForms() {}

    static Form dictionary(String name, boolean nullable, boolean meetsNull, CategoryType type, int id) {
        // An open vocabulary may have no label for the blank in a null record, so that becomes a null too.
        FieldType stored = new FieldType(
                nullable || (meetsNull && type.isOpen()),
                ArrowType.Utf8.INSTANCE,
                new DictionaryEncoding(id, type.ordered(), new ArrowType.Int(32, true)));
        Field field = new Field(name, stored, List.of());
        if (type.isOpen()) {
            return new Form(field, new OpenVocabulary());
        }
        ListData labels = Utf8.of(type.labels());
        return new Form(field, (rows, context) -> new DictionaryData((FlatData) rows, labels));
    }

    /** For Hugging Face: the codes of a {@code ClassLabel}, or strings. */
    static Form plain(String name, CategoryType type) {
        return type.isOpen()
                ? new Form(Fields.of(name, true, ArrowType.Utf8.INSTANCE), Form.Lowering.SAME)
                : new Form(
                        Fields.of(name, true, Fields.number(DType.INT64)), (rows, context) -> widen((FlatData) rows));
    }

    private static FlatData widen(FlatData codes) {
        FlatData wide = FlatData.allocate(codes.rows(), 8);
        for (int row = 0; row < codes.rows(); row++) {
            Bytes.putLong(wide.values(), row * 8, Bytes.getInt(codes.values(), row * 4));
        }
        return wide;
    }
}
