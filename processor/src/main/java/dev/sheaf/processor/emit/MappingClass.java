package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.RecordModel;
import dev.sheaf.processor.model.Value;
import java.util.List;

/** Writes the body of the class that takes a record apart and puts it together, with one call for each component. */
final class MappingClass {
    /** HotSpot inlines only so much into one method, so a wider record is written in groups, a method to each. */
    private static final int MOST_UNGROUPED = 16;

    private static final int GROUP = 8;

    private static final ClassName PRIMITIVES = Api.support("Primitives");

    private final ClassName record;
    private final List<Component> components;
    private final List<String> adapterFields;
    private final Names names;
    private final Code code;

    MappingClass(RecordModel model, List<String> adapterFields, Names names, Code code) {
        this.record = model.name();
        this.components = model.components();
        this.adapterFields = adapterFields;
        this.names = names;
        this.code = code;
    }

    /** Whether a category's code goes round its adapter's methods for objects, which would box it. */
    static boolean isBareCode(Value value) {
        return value instanceof Value.CodeCategory category && !category.boxed() && category.missing() == null;
    }

    void write(String componentsField) {
        String batch = names.of(RecordModel.batchOf(record));
        code.line("private static final long serialVersionUID = 1;");
        override().method("protected " + names.of(Api.COMPONENTS) + " components()", "return " + componentsField);
        override()
                .method(
                        "public " + batch + " wrap(" + names.of(Api.STRUCT_DATA) + " data)",
                        "return new " + batch + "(data)");
        writing();
        reading();
    }

    private Code override() {
        return code.gap().line("@" + names.of(Override.class));
    }

    private void writing() {
        String parameters = "(" + names.of(record) + " row, " + names.of(Api.memory("StructBuilder")) + " out)";
        int count = components.size();
        override().open("protected void writeComponents" + parameters);
        if (count <= MOST_UNGROUPED) {
            writes(0, count).close();
            return;
        }
        for (int from = 0; from < count; from += GROUP) {
            code.line("writeFrom" + from + "(row, out);");
        }
        code.close();
        for (int from = 0; from < count; from += GROUP) {
            code.gap().open("private static void writeFrom" + from + parameters);
            writes(from, Math.min(from + GROUP, count)).close();
        }
    }

    private Code writes(int from, int to) {
        for (int i = from; i < to; i++) {
            code.line(writerOf(i) + "(row." + components.get(i).name() + "(), out.child(" + i + "));");
        }
        return code;
    }

    /** Primitives go round their adapter, which would box them. */
    private String writerOf(int index) {
        Value value = components.get(index).value();
        if (value instanceof Value.Scalar scalar && !scalar.boxed()) {
            return names.of(PRIMITIVES) + ".write"
                    + scalar.numbers().primitive().title();
        }
        return adapterFields.get(index) + (isBareCode(value) ? ".writeCode" : ".write");
    }

    private void reading() {
        String type = names.of(record);
        override().open("protected " + type + " readComponents(" + names.of(Api.adapter("RowView")) + " in)");
        code.line("return new " + type + "(");
        for (int i = 0; i < components.size(); i++) {
            code.continued(read(i) + (i < components.size() - 1 ? "," : ");"));
        }
        code.close();
    }

    private String read(int index) {
        Value value = components.get(index).value();
        if (value instanceof Value.Scalar scalar && !scalar.boxed()) {
            return "in.read" + scalar.numbers().primitive().title() + "(" + index + ")";
        }
        return (isBareCode(value) ? "in.readInt(" : adapterFields.get(index) + ".read(in, ") + index + ")";
    }
}
