package dev.sheaf.processor.read;

import dev.sheaf.processor.model.Component;
import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.RecordModel;
import dev.sheaf.processor.model.Value;
import dev.sheaf.processor.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Reads one record, and finds all its faults. */
final class RecordReader implements Surroundings {
    private final TypeElement record;
    private final ClassFileNulls hiddenNulls;
    private final Round round;
    private final List<Problem> problems;
    private boolean deprecated;
    private boolean nestedAreSound = true;

    RecordReader(TypeElement record, ClassFileNulls hiddenNulls, Round round, List<Problem> problems) {
        this.record = record;
        this.hiddenNulls = hiddenNulls;
        this.round = round;
        this.problems = problems;
    }

    /** The model, unless this record or one inside it has a fault. */
    Optional<RecordModel> read() {
        Site site = new Site(record, problems);
        mention(record, site);
        round.checkGeneratedNames(record, site);
        if (!record.getTypeParameters().isEmpty()) {
            site.report(Fault.GENERIC_TYPE, record.getSimpleName());
        }
        if (record.getRecordComponents().isEmpty()) {
            site.report(Fault.EMPTY_RECORD);
        }
        Hints own = new Hints(Mark.on(record), false);
        List<Component> components = own.check(site) ? components(own.get("ArrowRecord")) : List.of();
        if (!problems.isEmpty() || !nestedAreSound) {
            return Optional.empty();
        }
        return Optional.of(new RecordModel(
                Declarations.nameOf(record),
                Declarations.isPublic(record),
                components,
                deprecated,
                round.shadowsJavaLang(record)));
    }

    private List<Component> components(Mark options) {
        boolean snakeCase = options.text("naming").equals(Optional.of("SNAKE_CASE"));
        boolean columnMajor = options.text("order").equals(Optional.of("COLUMN_MAJOR"));
        Map<String, List<Element>> members = membersByName();
        Map<String, String> owners = new HashMap<>();
        List<Component> components = new ArrayList<>();
        for (RecordComponentElement component : record.getRecordComponents()) {
            String name = component.getSimpleName().toString();
            List<Element> declarations = new ArrayList<>(members.getOrDefault(name, List.of()));
            declarations.add(component);
            // On javac 17 only the field has a position and the type's annotations.
            Element field = declarations.stream()
                    .filter(declaration -> declaration.getKind() == ElementKind.FIELD)
                    .findFirst()
                    .orElse(component);
            Site site = new Site(field, problems);
            Hints hints = new Hints(Mark.on(component), columnMajor);
            if (!hints.check(site)) {
                continue;
            }
            String column = hints.get("ArrowColumn")
                    .text("name")
                    .filter(given -> !given.isEmpty())
                    .orElse(snakeCase ? Words.snakeCase(name) : name);
            site.checkText(column);
            String owner = owners.putIfAbsent(column, name);
            if (owner != null) {
                site.report(Fault.DUPLICATE_COLUMN, Literals.of(column), owner);
            }
            declarations.forEach(this::noteDeprecation);
            value(name, field.asType(), declarations, hints, site)
                    .ifPresent(value -> components.add(new Component(name, column, value, isOptional(hints))));
        }
        return components;
    }

    /** Each component's field and accessor, on which Java puts the annotations that do not suit a component. */
    private Map<String, List<Element>> membersByName() {
        return record.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.FIELD
                        || (member instanceof ExecutableElement method
                                && method.getParameters().isEmpty()))
                .collect(Collectors.groupingBy(member -> member.getSimpleName().toString()));
    }

    private Optional<Value> value(String name, TypeMirror type, List<Element> declarations, Hints hints, Site site) {
        Set<String> nullables = new HashSet<>();
        declarations.forEach(element -> nullables.addAll(Declarations.nullables(element.getAnnotationMirrors())));
        Optional<Value> value = new ValueReader(hints, site, this)
                .component(type, nullables)
                .map(read -> hiddenNulls.restore(name, read, nullables));
        if (isOptional(hints) && value.isPresent() && !canBeAbsent(value.get(), hints)) {
            site.report(Fault.OPTIONAL_NOT_NULL, Declarations.describe(type));
        }
        return value;
    }

    private static boolean isOptional(Hints hints) {
        return hints.get("ArrowColumn").flag("optional");
    }

    /** A missing value fills a scalar or a tensor of known size, but cannot say how long a list is. */
    private static boolean canBeAbsent(Value value, Hints hints) {
        boolean varies = value instanceof Value.Sequence
                || value instanceof Value.MapOf
                || (value instanceof Value.Tensor tensor && tensor.shape().contains(Value.Tensor.ANY));
        return value instanceof Value.Maybe || (hints.missing() != null && !varies);
    }

    @Override
    public void mention(TypeElement type, Site site) {
        boolean samePackage = Declarations.nameOf(type)
                .packageName()
                .equals(Declarations.nameOf(record).packageName());
        if (samePackage ? Declarations.isPrivate(type) : !Declarations.isPublic(type)) {
            String access = samePackage ? "package-private or public" : "public";
            site.report(Fault.PRIVATE_TYPE, Declarations.placeOf(type), access + ", with any type around it");
        }
        Declarations.nesting(type).forEach(this::noteDeprecation);
        for (Element member : type.getEnclosedElements()) {
            if (member.getKind() == ElementKind.CONSTRUCTOR || member.getKind() == ElementKind.ENUM_CONSTANT) {
                noteDeprecation(member);
            }
        }
    }

    private void noteDeprecation(Element element) {
        deprecated |= round.isDeprecated(element);
    }

    @Override
    public void nest(TypeElement nested, Site site) {
        int before = problems.size();
        String name = Declarations.placeOf(nested);
        if (!nested.getTypeParameters().isEmpty()) {
            site.report(Fault.GENERIC_TYPE, name);
        } else if (round.isBeingRead(nested)) {
            site.report(Fault.RECURSIVE_TYPE, name);
        } else if (!Declarations.isMarkedRecord(nested)
                && !Declarations.topLevel(nested).equals(Declarations.topLevel(record))) {
            site.report(Fault.UNMARKED_RECORD, name);
        } else {
            mention(nested, site);
        }
        if (problems.size() == before) {
            nestedAreSound &= round.provide(nested, site);
        }
    }
}
