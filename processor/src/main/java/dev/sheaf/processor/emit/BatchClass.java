package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.JavaType;
import dev.sheaf.processor.model.RecordModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes {@code RBatch} and its builder. */
final class BatchClass {
    /**
     * The no-argument methods of every batch, besides those of {@code Object}, which no component can be named after.
     * The list is closed: a longer one would rename users' accessors.
     */
    private static final Set<String> TAKEN = Set.of("size", "copy", "toBuilder", "columns", "toList", "builder");

    private static final ClassName BATCH = Api.column("Batch");
    private static final ClassName PARTS = Api.support("Parts");

    /** A method that gives all components as one. */
    private record Group(String name, JavaType result, String summary) {}

    private final RecordModel model;
    private final ClassName batch;
    private final Names names;
    private final String builder;
    private final String mapping;
    private final Code code = new Code();

    BatchClass(RecordModel model, String mappingField) {
        this.model = model;
        this.batch = RecordModel.batchOf(model.name());
        this.names = new Names(model);
        this.builder = names.nestedClass("Builder");
        this.mapping = names.of(RecordModel.arrowOf(model.name())) + "." + mappingField;
    }

    SourceFile write() {
        code.method(batch.path() + "(" + names.of(Api.STRUCT_DATA) + " data)", "super(" + mapping + ", data)");
        List<Group> groups = groups();
        accessors(groups);
        for (Group group : groups) {
            code.doc(group.summary())
                    .method(
                            "public " + names.of(group.result()) + " " + group.name() + "()",
                            "return " + names.of(Api.column("Groups")) + "." + group.name() + "(this)");
        }
        String start = "return new " + builder + "(new " + names.of(PARTS.with(batch)) + "(" + mapping;
        code.doc("Starts a batch from stacked columns.")
                .method("public static " + builder + " builder()", start + "))");
        code.doc("Starts a batch from this one's columns.")
                .method("public " + builder + " toBuilder()", start + ", this))");
        builderClass();
        String javadoc = "/**\n * Rows of {@link " + names.of(model.name()) + "}, as one column for each component.\n"
                + " * Immutable and safe in any thread; {@link " + names.of(BATCH) + "} says who owns its memory.\n */";
        return code.toFile(model, names, batch, javadoc, " extends " + names.of(BATCH.with(model.name(), batch)));
    }

    private List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        Columns.dense(model).ifPresent(type -> {
            groups.add(new Group("dense", type, "The components as one tensor of shape (rows, features)."));
            groups.add(new Group("denseFeatureFirst", type, "The components as one tensor of shape (features, rows)."));
        });
        Columns.keyed(model)
                .ifPresent(type -> groups.add(new Group("keyed", type, "The components as keyed jagged features.")));
        return groups;
    }

    private void accessors(List<Group> groups) {
        Set<String> own = new HashSet<>(TAKEN);
        groups.forEach(group -> own.add(group.name()));
        Set<String> used = new HashSet<>(own);
        model.components().forEach(component -> used.add(component.name()));
        int index = 0;
        for (Component component : model.components()) {
            String name = component.name();
            if (own.contains(name)) {
                while (!used.add(name)) {
                    name += "_";
                }
            }
            String column = columnOf(component);
            code.doc("Every row's {@code " + component.name() + "}.")
                    .method("public " + column + " " + name + "()", "return this.<" + column + ">child(" + index + ")");
            index++;
        }
    }

    private void builderClass() {
        String parts = names.of(PARTS.with(batch)) + " parts";
        code.doc("Takes a column for each component, and shares its memory. For one thread at a time.")
                .open("public static final class " + builder)
                .line("private final " + parts + ";")
                .gap()
                .method("private " + builder + "(" + parts + ")", "this.parts = parts");
        int index = 0;
        for (Component component : model.components()) {
            code.doc("Sets every row's {@code " + component.name() + "}.")
                    .open("public " + builder + " " + component.name() + "(" + columnOf(component) + " column)")
                    .line("parts.set(" + index + ", column);")
                    .line("return this;")
                    .close();
            index++;
        }
        code.doc("The batch, once every column is set and all have one size.")
                .method("public " + batch.path() + " build()", "return parts.build()")
                .close();
    }

    private String columnOf(Component component) {
        return names.of(Columns.of(component.value()));
    }
}
