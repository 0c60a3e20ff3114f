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
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/**
 * Writes the class that takes a record apart and puts it together, with one typed call for each component.
 *
 * <p>A wide record is written in groups, a method to each, since HotSpot inlines only so much into one method.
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

    MappingClass(RecordModel model, List<String> adapterFields) {
        this.model = model;
        this.components = model.components();
        this.adapterFields = adapterFields;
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
        MethodSpec.Builder read = override("readComponents", Modifier.PROTECTED)
                .addParameter(Api.adapter("RowView"), "in")
                .returns(model.name());
        List<MethodSpec> groups = new ArrayList<>();
        if (isWide()) {
            for (int from = 0; from < components.size(); from += GROUP) {
                MethodSpec.Builder writeSome = writing(helper("writeFrom" + from));
                for (int i = from; i < Math.min(from + GROUP, components.size()); i++) {
                    writeSome.addStatement(write(i));
                }
                write.addStatement("writeFrom$L(row, out)", from);
                groups.add(writeSome.build());
            }
        } else {
            for (int i = 0; i < components.size(); i++) {
                write.addStatement(write(i));
            }
        }
        List<CodeBlock> arguments =
                IntStream.range(0, components.size()).mapToObj(this::read).toList();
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

    private CodeBlock write(int index) {
        return CodeBlock.of(
                "$L(row.$N(), out.child($L))",
                writerOf(index),
                components.get(index).name(),
                index);
    }

    /** Primitives go round their adapter, which would box them. */
    private CodeBlock writerOf(int index) {
        Value value = components.get(index).value();
        if (value instanceof Value.Scalar scalar && !scalar.boxed()) {
            return CodeBlock.of("$T.write", PRIMITIVES);
        }
        return CodeBlock.of(isBareCode(value) ? "$N.writeCode" : "$N.write", adapterFields.get(index));
    }

    private CodeBlock read(int index) {
        Value value = components.get(index).value();
        if (value instanceof Value.Scalar scalar && !scalar.boxed()) {
            return CodeBlock.of("in.read$L($L)", scalar.numbers().primitive().title(), index);
        }
        return isBareCode(value)
                ? CodeBlock.of("in.readInt($L)", index)
                : CodeBlock.of("$N.read(in, $L)", adapterFields.get(index), index);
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
