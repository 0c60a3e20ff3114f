package dev.sheaf.processor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds Sheaf's annotations where they have no meaning. */
final class Misplaced {
    private Misplaced() {}

    /** The faults on a type, its members and their parameters. */
    static List<Problem> in(TypeElement type) {
        List<Problem> problems = new ArrayList<>();
        boolean isRecord = type.getKind() == ElementKind.RECORD;
        for (String annotation : Mark.on(type).keySet()) {
            if (!annotation.equals("ArrowRecord")) {
                problems.add(Problem.at(type, Fault.OUTSIDE_RECORD, annotation));
            } else if (!isRecord) {
                problems.add(Problem.at(type, Fault.NOT_A_RECORD));
            }
        }
        // Java copies a component's annotations to its field, accessor and parameter.
        Map<String, Map<String, Mark>> components = new HashMap<>();
        type.getRecordComponents()
                .forEach(component -> components.put(component.getSimpleName().toString(), Mark.on(component)));
        List<Element> members = new ArrayList<>(ElementFilter.fieldsIn(type.getEnclosedElements()));
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof ExecutableElement method) {
                members.add(method);
                members.addAll(method.getParameters());
            }
        }
        for (Element member : members) {
            Map<String, Mark> copied =
                    components.getOrDefault(member.getSimpleName().toString(), Map.of());
            Mark.on(member).forEach((annotation, mark) -> {
                if (!mark.equals(copied.get(annotation))) {
                    problems.add(Problem.at(member, Fault.OUTSIDE_RECORD, annotation));
                }
            });
        }
        return problems;
    }
}
