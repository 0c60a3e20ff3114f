package dev.sheaf.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.RecordModel;
import dev.sheaf.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the class that takes a record apart and puts it together, with one typed call for each component.
 *
 * <p>A wide record's calls go in groups, a method to each. HotSpot inlines only so much into one method, and its
 * optimizing compiler gives up on one that calls a constructor with very many arguments.
 */
final class MappingClass {
    private static final int MOST_UNGROUPED_ADAPTERS = 16;
    private static final int MOST_UNGROUPED_COMPONENTS = 48;
    private static final int GROUP = 8;

    private static final ClassName PRIMITIVES = Api.support("Primitives");
    private static final ClassName STRUCT_DATA = Api.memory("StructData");

    private final RecordModel model;
    private final List<Component> components;
    private final List<String> adapterFields;
    private final Names names;

    MappingClass(RecordModel model, List<String> adapterFields, Names names) {
        this.model = model;
        this.components = model.components();
        this.adapterFields = adapterFields;
        this.names = names;
    }

    TypeSpec.Builder build(ClassName name, String componentsField) {
        ClassName batch = RecordModel.batchOf(model.name());
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addField(ArrowClass.constant(TypeName.LONG, "serialVersionUID", CodeBlock.of("1")))
                .addMethod(override("components", Modifier.PROTECTED)
                        .returns(Api.support("Components"))
                        .addStatement("return $N", componentsField)
                        .build())
                .addMethod(override("wrap", Modifier.PUBLIC)
                        .returns(batch)
                        .addParameter(STRUCT_DATA, "data")
                        .addStatement("return new $T(data)", batch)
                        .build());
        MethodSpec.Builder write = writing(override("writeComponents", Modifier.PROTECTED));
        MethodSpec.Builder read =
                reading(override("readComponents", Modifier.PROTECTED)).returns(model.name());
        List<CodeBlock> arguments = new ArrayList<>();
        List<MethodSpec> groups = new ArrayList<>();
        if (isWide()) {
            ClassName values = name.nestedClass(names.nestedClass("Values"));
            TypeSpec.Builder holder =
                    TypeSpec.classBuilder(values).addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
            read.addStatement("$1T values = new $1T()", values);
            for (int from = 0; from < components.size(); from += GROUP) {
                MethodSpec.Builder writeSome = writing(helper("writeFrom" + from));
                MethodSpec.Builder readSome = reading(helper("readFrom" + from)).addParameter(values, "values");
                for (int i = from; i < Math.min(from + GROUP, components.size()); i++) {
                    Component component = components.get(i);
                    holder.addField(component.value().javaType(), component.name());
                    writeSome.addStatement(write(i));
                    readSome.addStatement("values.$N = $L", component.name(), read(i));
                    arguments.add(CodeBlock.of("values.$N", component.name()));
                }
                write.addStatement("writeFrom$L(row, out)", from);
                read.addStatement("readFrom$L(in, row, values)", from);
                groups.addAll(List.of(writeSome.build(), readSome.build()));
            }
            type.addType(holder.build());
        } else {
            for (int i = 0; i < components.size(); i++) {
                write.addStatement(write(i));
                arguments.add(read(i));
            }
        }
        read.addStatement("return new $T(\n$L)", model.name(), CodeBlock.join(arguments, ",\n"));
        return type.addMethod(write.build()).addMethod(read.build()).addMethods(groups);
    }

    private boolean isWide() {
        long adapters = components.stream()
                .filter(component -> !component.value().javaType().isPrimitive())
                .count();
        return adapters > MOST_UNGROUPED_ADAPTERS || components.size() > MOST_UNGROUPED_COMPONENTS;
    }

    private MethodSpec.Builder writing(MethodSpec.Builder method) {
        return method.addParameter(model.name(), "row").addParameter(Api.memory("StructBuilder"), "out");
    }

    private static MethodSpec.Builder reading(MethodSpec.Builder method) {
        return method.addParameter(STRUCT_DATA, "in").addParameter(TypeName.INT, "row");
    }

    private CodeBlock write(int index) {
        return CodeBlock.of(
                "$L(row.$N(), out.child($L))",
                writerOf(index),
                components.get(index).name(),
                index);
    }

    private CodeBlock read(int index) {
        return CodeBlock.of("$L(in.child($L), row)", readerOf(index), index);
    }

    /** Primitives go round their adapter, which would box them. */
    private CodeBlock writerOf(int index) {
        Value value = components.get(index).value();
        if (value instanceof Value.Scalar scalar && !scalar.boxed()) {
            return CodeBlock.of("$T.write", PRIMITIVES);
        }
        return CodeBlock.of(isBareCode(value) ? "$N.writeCode" : "$N.write", adapterFields.get(index));
    }

    private CodeBlock readerOf(int index) {
        Value value = components.get(index).value();
        if (value instanceof Value.Scalar scalar && !scalar.boxed()) {
            return CodeBlock.of(
                    "$T.read$L", PRIMITIVES, scalar.numbers().primitive().title());
        }
        return isBareCode(value)
                ? CodeBlock.of("$T.readInt", PRIMITIVES)
                : CodeBlock.of("$N.read", adapterFields.get(index));
    }

    static boolean isBareCode(Value value) {
        return value instanceof Value.CodeCategory code && !code.boxed() && code.missing() == null;
    }

    private static MethodSpec.Builder helper(String name) {
        return MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.STATIC);
    }

    private static MethodSpec.Builder override(String name, Modifier access) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(access);
    }
}
