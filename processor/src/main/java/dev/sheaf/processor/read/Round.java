package dev.sheaf.processor.read;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.RecordModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** One round's reading: each record once, and the records inside it before it. */
final class Round {
    private static final List<String> JAVA_LANG = List.of(
            "Boolean",
            "Byte",
            "Character",
            "Double",
            "Float",
            "Integer",
            "Iterable",
            "Long",
            "Object",
            "Override",
            "Short",
            "String",
            "SuppressWarnings");

    private final Elements elements;
    private final CompiledRecords compiled;
    private final Set<String> sources;
    private final Map<ClassName, ClassName> generated;
    private final Set<TypeElement> beingRead = new HashSet<>();
    private final Set<TypeElement> faulty = new HashSet<>();
    private final Map<ClassName, ClassName> claimed;
    private final Map<String, Boolean> shadowingPackages = new HashMap<>();
    private final List<Backlog.Ready> ready = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /**
     * Starts a round.
     *
     * @param sources the top-level types that this compilation processes
     * @param generated the record of each batch class generated so far, to which this round adds
     */
    Round(Elements elements, CompiledRecords compiled, Set<String> sources, Map<ClassName, ClassName> generated) {
        this.elements = elements;
        this.compiled = compiled;
        this.sources = sources;
        this.generated = generated;
        this.claimed = new HashMap<>(generated);
    }

    Backlog.Findings findings() {
        return new Backlog.Findings(ready, problems);
    }

    /** Whether nothing is left to do for a type. */
    boolean process(TypeElement type) {
        List<Problem> misplaced = Misplaced.in(type);
        problems.addAll(misplaced);
        return (!Declarations.isMarkedRecord(type) || read(type)) && misplaced.isEmpty();
    }

    /** Whether a nested record has its generated code, or gets it in this round. */
    boolean provide(TypeElement nested, Site site) {
        if (isSource(nested)) {
            return read(nested);
        }
        ClassName arrow = RecordModel.arrowOf(Declarations.nameOf(nested));
        if (find(nested, arrow.canonicalName()).isEmpty()) {
            site.report(Fault.UNPROCESSED_RECORD, Declarations.placeOf(nested), arrow.simpleName());
            return false;
        }
        return true;
    }

    private boolean read(TypeElement record) {
        ClassName name = Declarations.nameOf(record);
        if (name.equals(generated.get(RecordModel.batchOf(name)))) {
            return true;
        }
        if (faulty.contains(record)) {
            return false;
        }
        List<Problem> own = new ArrayList<>();
        Optional<RecordModel> model = Optional.empty();
        beingRead.add(record);
        try {
            model = new RecordReader(record, compiled.nullsOf(record), this, own).read();
        } catch (RuntimeException e) {
            own.add(Problem.at(record, Fault.INTERNAL, e));
        }
        beingRead.remove(record);
        if (model.isPresent() && find(record, "dev.sheaf.Codec").isEmpty()) {
            own.add(Problem.at(record, Fault.RUNTIME_MISSING));
        }
        if (model.isEmpty() || !own.isEmpty()) {
            problems.addAll(own);
            faulty.add(record);
            return false;
        }
        generated.put(RecordModel.batchOf(name), name);
        ready.add(new Backlog.Ready(record, model.get()));
        return true;
    }

    boolean isBeingRead(TypeElement record) {
        return beingRead.contains(record);
    }

    boolean isDeprecated(Element element) {
        return elements.isDeprecated(element);
    }

    void checkGeneratedNames(TypeElement record, Site site) {
        ClassName name = Declarations.nameOf(record);
        ClassName rival = claimed.putIfAbsent(RecordModel.batchOf(name), name);
        if (rival != null && !rival.equals(name)) {
            String owner = "the code generated for " + rival.path();
            site.report(Fault.NAME_CLASH, RecordModel.arrowOf(name).simpleName(), owner);
            return;
        }
        for (ClassName wanted : List.of(RecordModel.arrowOf(name), RecordModel.batchOf(name))) {
            if (find(record, wanted.canonicalName())
                    .filter(type -> !isFromEarlierBuild(type))
                    .isPresent()) {
                site.report(Fault.NAME_CLASH, wanted.simpleName(), "a type in the same package");
            }
        }
    }

    /** Generated classes carry no annotation, so they are known by what they extend or offer. */
    private static boolean isFromEarlierBuild(TypeElement type) {
        return Declarations.qualifiedName(type.getSuperclass()).startsWith("dev.sheaf.")
                || ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                        .anyMatch(method -> method.getSimpleName().contentEquals("codec")
                                && Declarations.qualifiedName(method.getReturnType())
                                        .equals("dev.sheaf.Codec"));
    }

    boolean shadowsJavaLang(TypeElement record) {
        return shadowingPackages.computeIfAbsent(
                Declarations.nameOf(record).packageName(),
                name -> JAVA_LANG.stream()
                        .anyMatch(simple -> find(record, new ClassName(name, simple).canonicalName())
                                .isPresent()));
    }

    private boolean isSource(TypeElement type) {
        return sources.contains(Declarations.topLevel(type).getQualifiedName().toString());
    }

    private Optional<TypeElement> find(Element from, String name) {
        return TypeKey.beside(from, name, elements).find(elements);
    }
}
