package dev.sheaf.processor.read;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.RecordModel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * The records that wait for generated code, over all rounds of one compilation. It keeps names, as a compiler rebuilds
 * its elements between rounds.
 */
public final class Backlog {
    private final Elements elements;
    private final CompiledRecords compiled;
    private final Set<String> sources = new HashSet<>();
    private final Set<TypeKey> waiting = new LinkedHashSet<>();
    private final Map<ClassName, ClassName> generated = new HashMap<>();

    public Backlog(ProcessingEnvironment environment) {
        this.elements = environment.getElementUtils();
        this.compiled = new CompiledRecords(environment);
    }

    /** A record that is ready for its code. */
    public record Ready(TypeElement origin, RecordModel model) {}

    /** What one round found. A record with a problem is read again in the next, which may bring a type it lacks. */
    public record Findings(List<Ready> ready, List<Problem> problems) {}

    /**
     * Takes in a round's new types, and reads all that wait.
     *
     * @param annotated whether any of them holds one of Sheaf's annotations. Generated code does not
     */
    public Findings advance(Set<? extends Element> roots, boolean annotated) {
        for (TypeElement root : ElementFilter.typesIn(roots)) {
            sources.add(root.getQualifiedName().toString());
            if (annotated) {
                collect(root);
            }
        }
        Round round = new Round(elements, compiled, sources, generated);
        waiting.removeIf(key -> key.find(elements).map(round::process).orElse(true));
        return round.findings();
    }

    private void collect(TypeElement type) {
        if (Declarations.isMarkedRecord(type) || !Misplaced.in(type).isEmpty()) {
            waiting.add(TypeKey.beside(type, type.getQualifiedName().toString(), elements));
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
    }
}
