package dev.sheaf.processor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
        // A compiler may show a component's annotations on its field, accessor and parameter too.
        Set<String> components = type.getRecordComponents().stream()
                .map(component -> component.getSimpleName().toString())
                .collect(Collectors.toSet());
        List<Element> members = new ArrayList<>(ElementFilter.fieldsIn(type.getEnclosedElements()));
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof ExecutableElement method) {
                members.add(method);
                members.addAll(method.getParameters());
            }
        }
        for (Element member : members) {
            if (!components.contains(member.getSimpleName().toString())) {
                Mark.on(member).keySet().forEach(name -> problems.add(Problem.at(member, Fault.OUTSIDE_RECORD, name)));
            }
        }
        return problems;
    }
}
