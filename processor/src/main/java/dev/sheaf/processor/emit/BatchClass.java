package dev.sheaf.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.RecordModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes {@code RBatch} and its builder. */
final class BatchClass {
    /**
     * The no-argument methods of every batch, besides those of {@code Object}, which no component can be named after.
     * The list is closed: a longer one would rename users' accessors.
     */
    private static final Set<String> TAKEN = Set.of("size", "copy", "toBuilder", "columns", "toList", "builder");

    private static final ClassName PARTS = Api.support("Parts");

    private final RecordModel model;
    private final ClassName batch;
    private final ClassName builder;
    private final CodeBlock mapping;

    BatchClass(RecordModel model) {
        this.model = model;
        this.batch = RecordModel.batchOf(model.name());
        this.builder = batch.nestedClass(new Names(model).nestedClass("Builder"));
        this.mapping = CodeBlock.of("$T.$N", RecordModel.arrowOf(model.name()), ArrowClass.mappingField(model));
    }

    TypeSpec.Builder build() {
        List<MethodSpec> groups = groups();
        return TypeSpec.classBuilder(batch)
                .addJavadoc("Rows of {@link $T}, as one column for each component.\n", model.name())
                .addJavadoc(
                        "Immutable and safe in any thread; {@link $T} says who owns its memory.\n", Api.column("Batch"))
                .superclass(ParameterizedTypeName.get(Api.column("Batch"), model.name(), batch))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Api.memory("StructData"), "data")
                        .addStatement("super($L, data)", mapping)
                        .build())
                .addMethods(accessors(groups))
                .addMethods(groups)
                .addMethod(method("builder", builder, "Starts a batch from stacked columns.")
                        .addModifiers(Modifier.STATIC)
                        .addStatement("return new $T(new $T<>($L))", builder, PARTS, mapping)
                        .build())
                .addMethod(method("toBuilder", builder, "Starts a batch from this one's columns.")
                        .addStatement("return new $T(new $T<>($L, this))", builder, PARTS, mapping)
                        .build())
                .addType(builderClass());
    }

    private List<MethodSpec> groups() {
        List<MethodSpec> groups = new ArrayList<>();
        Columns.dense(model).ifPresent(type -> {
            groups.add(group("dense", type, "The components as one tensor of shape (rows, features)."));
            groups.add(group("denseFeatureFirst", type, "The components as one tensor of shape (features, rows)."));
        });
        Columns.keyed(model)
                .ifPresent(type -> groups.add(group("keyed", type, "The components as keyed jagged features.")));
        return groups;
    }

    private static MethodSpec group(String name, TypeName type, String summary) {
        return method(name, type, summary)
                .addStatement("return $T.$N(this)", Api.column("Groups"), name)
                .build();
    }

    private List<MethodSpec> accessors(List<MethodSpec> groups) {
        Set<String> own = new HashSet<>(TAKEN);
        groups.forEach(group -> own.add(group.name()));
        Set<String> used = new HashSet<>(own);
        model.components().forEach(component -> used.add(component.name()));
        List<MethodSpec> accessors = new ArrayList<>();
        for (Component component : model.components()) {
            String name = component.name();
            if (own.contains(name)) {
                while (!used.add(name)) {
                    name += "_";
                }
            }
            accessors.add(method(name, Columns.of(component.value()), "Every row's {@code " + component.name() + "}.")
                    .addStatement("return child($L)", accessors.size())
                    .build());
        }
        return accessors;
    }

    private TypeSpec builderClass() {
        TypeName parts = ParameterizedTypeName.get(PARTS, batch);
        TypeSpec.Builder type = TypeSpec.classBuilder(builder)
                .addJavadoc("Takes a column for each component, and shares its memory. For one thread at a time.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addField(parts, "parts", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(parts, "parts")
                        .addStatement("this.parts = parts")
                        .build());
        int index = 0;
        for (Component component : model.components()) {
            type.addMethod(method(component.name(), builder, "Sets every row's {@code " + component.name() + "}.")
                    .addParameter(Columns.of(component.value()), "column")
                    .addStatement("parts.set($L, column)", index++)
                    .addStatement("return this")
                    .build());
        }
        return type.addMethod(method("build", batch, "The batch, once every column is set and all have one size.")
                        .addStatement("return parts.build()")
                        .build())
                .build();
    }

    private static MethodSpec.Builder method(String name, TypeName result, String summary) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", summary)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
    }
}
