package dev.sheaf.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A record that has passed every check.
 *
 * @param isPublic whether code in any package can name it
 * @param deprecated whether it, an accessor or a type that it holds is deprecated
 * @param shadowsJavaLang whether its package has a type with the name of one in {@code java.lang}
 */
public record RecordModel(
        ClassName name, boolean isPublic, List<Component> components, boolean deprecated, boolean shadowsJavaLang) {

    /** The generated class that writes and reads a record. */
    public static ClassName arrowOf(ClassName record) {
        return beside(record, "Arrow");
    }

    /** The generated class of a record's batches. */
    public static ClassName batchOf(ClassName record) {
        return beside(record, "Batch");
    }

    private static ClassName beside(ClassName record, String suffix) {
        return ClassName.get(record.packageName(), String.join("_", record.simpleNames()) + suffix);
    }
}
