package dev.sheaf.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.RecordModel;
import dev.sheaf.processor.model.Words;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Modifier;

/** Writes {@code RArrow}: an adapter for each component, the mapping that calls them, and the facade. */
final class ArrowClass {
    /** With more components or labels than these, one static initializer could pass HotSpot's 8,000 bytes. */
    private static final int MOST_INLINE_COMPONENTS = 24;

    private static final int MOST_INLINE_LABELS = 200;

    private static final ClassName COMPONENTS = Api.support("Components");

    private final RecordModel model;
    private final ClassName arrow;
    private final ClassName batch;
    private final Names names;
    private final String mappingField;
    private final String codecField;
    private final String componentsField;
    private final List<String> adapterFields;

    ArrowClass(RecordModel model) {
        this.model = model;
        this.arrow = RecordModel.arrowOf(model.name());
        this.batch = RecordModel.batchOf(model.name());
        this.names = new Names(model);
        this.mappingField = names.member("MAPPING");
        this.codecField = names.member("CODEC");
        this.componentsField = names.member("COMPONENTS");
        this.adapterFields = model.components().stream()
                .map(component -> names.member(Words.snakeCase(component.name()).toUpperCase(Locale.ROOT)))
                .toList();
    }

    /** The name of the field that the batch class shares. */
    static String mappingField(RecordModel model) {
        return new ArrowClass(model).mappingField;
    }

    TypeSpec.Builder build() {
        TypeSpec.Builder type = TypeSpec.classBuilder(arrow)
                .addJavadoc(
                        "Writes, reads and stacks {@link $T} records. Stateless and safe in any thread.\n",
                        model.name())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethods(new Facade(model.name(), batch, codecField).methods());
        addAdapters(type);
        ClassName mapping = arrow.nestedClass(names.nestedClass("Mapping"));
        TypeName mappingBase = ParameterizedTypeName.get(Api.support("RecordMapping"), model.name(), batch);
        TypeName codec = ParameterizedTypeName.get(Api.CODEC, model.name(), batch);
        return type.addField(constant(COMPONENTS, componentsField, components()))
                .addField(FieldSpec.builder(mappingBase, mappingField, Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T()", mapping)
                        .build())
                .addField(constant(codec, codecField, CodeBlock.of("$T.of($N)", Api.CODEC, mappingField)))
                .addType(new MappingClass(model, adapterFields)
                        .build(mapping, componentsField)
                        .superclass(mappingBase)
                        .build());
    }

    private void addAdapters(TypeSpec.Builder type) {
        List<AdapterCode> adapters = model.components().stream()
                .map(component -> new AdapterCode(component, arrow, names))
                .toList();
        boolean inline = adapters.size() <= MOST_INLINE_COMPONENTS
                && adapters.stream().mapToInt(AdapterCode::labelCount).sum() <= MOST_INLINE_LABELS;
        for (int i = 0; i < adapters.size(); i++) {
            AdapterCode adapter = adapters.get(i);
            Component component = model.components().get(i);
            TypeName fieldType = MappingClass.isBareCode(component.value())
                    ? Api.CODE_ADAPTER
                    : ParameterizedTypeName.get(
                            Api.ADAPTER, component.value().javaType().box());
            CodeBlock initializer = adapter.expression();
            if (!inline) {
                MethodSpec factory = MethodSpec.methodBuilder(names.member(component.name() + "Adapter"))
                        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                        .returns(fieldType)
                        .addStatement("return $L", initializer)
                        .build();
                type.addMethod(factory);
                initializer = CodeBlock.of("$N()", factory);
            }
            type.addField(constant(fieldType, adapterFields.get(i), initializer))
                    .addMethods(adapter.helpers());
        }
    }

    private CodeBlock components() {
        CodeBlock.Builder code = CodeBlock.builder()
                .add("$T.of($L)$>$>", COMPONENTS, Literals.of(model.name().simpleName()));
        for (int i = 0; i < adapterFields.size(); i++) {
            Component component = model.components().get(i);
            code.add("\n.add($L, ", Literals.of(component.name()));
            if (component.optional() || !component.column().equals(component.name())) {
                code.add("$L, $L, ", Literals.of(component.column()), component.optional());
            }
            code.add("$N)", adapterFields.get(i));
        }
        return code.add("\n.build()$<$<").build();
    }

    static FieldSpec constant(TypeName type, String name, CodeBlock initializer) {
        return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer(initializer)
                .build();
    }
}
