package dev.sheaf.processor.model;

import java.util.List;

/**
 * A record that has passed every check.
 *
 * @param isPublic whether code in any package can name it
 * @param deprecated whether anything that its generated code may name is deprecated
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
        return new ClassName(record.packageName(), record.path().replace('.', '_') + suffix);
    }
}
