package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.RecordModel;
import dev.sheaf.processor.model.Value;
import dev.sheaf.processor.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes {@code RArrow}: an adapter for each component, the mapping that calls them, and the facade. */
final class ArrowClass {
    /** With more components or labels than these, one static initializer could pass HotSpot's 8,000 bytes. */
    private static final int MOST_INLINE_COMPONENTS = 24;

    private static final int MOST_INLINE_LABELS = 200;

    private static final String CONSTANT = "private static final ";

    private final RecordModel model;
    private final ClassName arrow;
    private final Names names;
    private final String mappingField;
    private final String codecField;
    private final String componentsField;
    private final List<String> adapterFields = new ArrayList<>();
    private final Code code = new Code();
    private final Code helpers = new Code();

    ArrowClass(RecordModel model) {
        this.model = model;
        this.arrow = RecordModel.arrowOf(model.name());
        this.names = new Names(model);
        this.mappingField = names.member("MAPPING");
        this.codecField = names.member("CODEC");
        this.componentsField = names.member("COMPONENTS");
        for (Component component : model.components()) {
            adapterFields.add(names.member(Words.snakeCase(component.name()).toUpperCase(Locale.ROOT)));
        }
    }

    /** The name of the field that the batch class shares. */
    String mappingField() {
        return mappingField;
    }

    SourceFile write() {
        ClassName batch = RecordModel.batchOf(model.name());
        String mappingBase = names.of(Api.support("RecordMapping").with(model.name(), batch));
        String codec = names.of(Api.CODEC.with(model.name(), batch));
        adapters();
        components();
        // The compiler enters a named class in every round of processing, and an anonymous one once.
        code.gap().openField("static final " + mappingBase + " " + mappingField, "new " + mappingBase + "()");
        new MappingClass(model, adapterFields, names, code).write(componentsField);
        code.close(";").gap();
        code.field(CONSTANT + codec + " " + codecField, names.of(Api.CODEC) + ".of(" + mappingField + ")");
        code.gap().line("private " + arrow.path() + "() {}");
        new Facade(model.name(), codecField, names, code).write();
        String javadoc = "/** Writes, reads and stacks {@link " + names.of(model.name())
                + "} records. Stateless and safe in any thread. */";
        return code.add(helpers).toFile(model, names, arrow, javadoc, "");
    }

    private void adapters() {
        List<AdapterCode> adapters = new ArrayList<>();
        int labels = 0;
        for (Component component : model.components()) {
            AdapterCode adapter = new AdapterCode(component, arrow, names, helpers);
            adapters.add(adapter);
            labels += adapter.labelCount();
        }
        boolean inline = adapters.size() <= MOST_INLINE_COMPONENTS && labels <= MOST_INLINE_LABELS;
        for (int i = 0; i < adapters.size(); i++) {
            Component component = model.components().get(i);
            String type = adapterType(component.value());
            String value = adapters.get(i).expression();
            if (!inline) {
                String factory = names.member(component.name() + "Adapter") + "()";
                helpers.gap().method("private static " + type + " " + factory, "return " + value);
                value = factory;
            }
            code.field(CONSTANT + type + " " + adapterFields.get(i), value);
        }
    }

    private String adapterType(Value value) {
        return names.of(
                MappingClass.isBareCode(value)
                        ? Api.adapter("CodeAdapter")
                        : Api.adapter("Adapter").with(value.javaType().boxed()));
    }

    private void components() {
        String type = names.of(Api.COMPONENTS);
        code.gap()
                .line(CONSTANT + type + " " + componentsField + " = " + type + ".of("
                        + Literals.of(model.name().simpleName()) + ")");
        for (int i = 0; i < adapterFields.size(); i++) {
            Component component = model.components().get(i);
            String arguments = Literals.of(component.name());
            if (component.optional() || !component.column().equals(component.name())) {
                arguments += ", " + Literals.of(component.column()) + ", " + component.optional();
            }
            code.continued(".add(" + arguments + ", " + adapterFields.get(i) + ")");
        }
        code.continued(".build();");
    }
}
