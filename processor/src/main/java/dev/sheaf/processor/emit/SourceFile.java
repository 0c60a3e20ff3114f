package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.RecordModel;
import java.util.List;

/** One generated class and its whole source. */
public record SourceFile(String className, String text) {
    /** The files of {@code RArrow} and {@code RBatch}. */
    public static List<SourceFile> of(RecordModel model) {
        ArrowClass arrow = new ArrowClass(model);
        return List.of(arrow.write(), new BatchClass(model, arrow.mappingField()).write());
    }
}
